import * as vscode from 'vscode';
import type { AuditState, AuditView, Choices, Progress } from '../../webview/audit/protocol';
import { messageOf } from '../../worker/channel';
import { settingsFor } from '../settings';
import { rootsOf, statOf, titleOf } from './files';
import { keyOf, Reading } from './reading';
import { Seals } from './seals';
import { type Origin, savedOf, type Setup } from './setup';
import { type AuditWorker, startWorker } from './worker';

/** What the panel shows. It is replaced whole, so rows, counts and places always belong together. */
interface Shown {
  readonly setup: Setup;
  /** The analyzed source first, then the others in order. */
  readonly readings: readonly Reading[];
  readonly view: AuditView;
  readonly harmlessSearch: string | undefined;
}

export interface SessionListener {
  onState(state: AuditState): void;
  onProgress(progress: Progress | undefined): void;
}

export const robotsBeside = ({ uris }: Origin): vscode.Uri | undefined =>
  uris.length > 0 ? vscode.Uri.joinPath(vscode.Uri.parse(uris[0]), '..', 'robots.txt') : undefined;

/** Keeps one panel's view in step with its setup. A change that fails or is cancelled is taken back whole. */
export class Session implements vscode.Disposable {
  shown: Shown | undefined;
  /** Never rejects. */
  updated: Promise<void> = Promise.resolve();
  readonly seals = new Seals();

  private thread: ReturnType<typeof startWorker> | undefined;
  /** Those that the setup calls for, read or being read. */
  private wanted: readonly Reading[] = [];
  private held = new Set<Reading>();
  private turn = 0;
  private isBusy = false;
  private failure: string | undefined;
  private outdated: string | undefined;

  constructor(
    public setup: Setup,
    private readonly extensionUri: vscode.Uri,
    private readonly listener: SessionListener,
  ) {}

  get worker(): AuditWorker {
    this.thread ??= startWorker(
      this.extensionUri,
      {
        listBeside: async (id, uri, names) => this.wanted.find((each) => each.id === id)?.listBeside(uri, names) ?? [],
        report: (progress) => this.isBusy && this.listener.onProgress(progress),
      },
      () => this.forgetWorker(),
    );
    return this.thread.worker;
  }

  get state(): AuditState {
    const { setup, shown } = this;
    const saved = savedOf(setup, shown?.view.site, shown?.harmlessSearch);
    return { choices: setup.choices, view: shown?.view, stopped: this.failure ?? this.outdated, saved };
  }

  change(changes: Partial<Setup>): Promise<void> {
    this.setup = { ...this.setup, ...changes };
    this.failure = undefined;
    return this.update();
  }

  choose(changes: Partial<Choices>): Promise<void> {
    return this.change({ choices: { ...this.setup.choices, ...changes } });
  }

  /** For what has happened to the files, which no cancelling takes back. */
  amend(amended: (setup: Setup) => Setup): void {
    this.setup = amended(this.setup);
    this.shown &&= { ...this.shown, setup: amended(this.shown.setup) };
  }

  /** Reads `stale`, or everything, again. */
  refresh(stale = this.wanted): Promise<void> {
    this.wanted = this.wanted.filter((reading) => !stale.includes(reading));
    return this.change({});
  }

  /** Follows files that have changed, or says that it has not. Gives whether the view is now true to them. */
  async check(readsLarge = false): Promise<boolean> {
    while (this.isBusy) await this.updated;
    const { shown, setup, turn } = this;
    if (!shown) return false;
    const keys = [setup.origin, ...setup.others].map((origin) => keyOf(origin, setup));
    const isCurrent = await Promise.all(shown.readings.map(async (each) => keys.includes(each.key) && each.isCurrent(setup.exported)));
    if (turn !== this.turn) return this.check(readsLarge);
    const stale = shown.readings.filter((_, index) => !isCurrent[index]);
    const follows = stale.length > 0 && (readsLarge || stale.every(({ isSmall }) => isSmall));
    const outdated = stale.length > 0 ? `${titleOf(stale[0].origin)} has changed, so what is shown is out of date.` : undefined;
    if (!follows) return (this.setOutdated(outdated), stale.length === 0);
    await this.refresh(stale);
    while (this.isBusy) await this.updated;
    const isFollowed = !this.shown?.readings.some((reading) => stale.includes(reading));
    this.setOutdated(isFollowed ? undefined : outdated);
    return isFollowed;
  }

  cancel(): void {
    if (this.isBusy) this.takeBack(this.shown ? undefined : 'Cancelled.');
  }

  dispose(): void {
    this.turn++;
    this.isBusy = false;
    for (const reading of this.held) reading.dispose();
    this.forgetWorker();
  }

  private forgetWorker(): void {
    this.thread?.dispose();
    this.thread = this.shown = undefined;
    this.wanted = [];
    this.held.clear();
  }

  private setOutdated(outdated: string | undefined): void {
    if (outdated === this.outdated) return;
    if (!outdated) this.failure = undefined;
    this.outdated = outdated;
    this.listener.onState(this.state);
  }

  private update(isTakingBack = false): Promise<void> {
    const { setup } = this;
    const turn = ++this.turn;
    if (!isTakingBack) {
      const readingOf = (origin: Origin): Reading =>
        this.wanted.find(({ key }) => key === keyOf(origin, setup)) ?? new Reading(origin, setup, this.worker);
      this.wanted = [setup.origin, ...setup.others].map(readingOf);
    }
    this.release();
    this.isBusy = true;
    this.listener.onProgress({ label: 'Working' });
    this.listener.onState(this.state);
    this.updated = this.show(setup, this.wanted, turn).catch((error: unknown) => {
      if (turn !== this.turn) return;
      if (isTakingBack) this.shown = undefined;
      this.takeBack(messageOf(error));
    });
    return this.updated;
  }

  private async show(setup: Setup, readings: readonly Reading[], turn: number): Promise<void> {
    const [sources, ...others] = await Promise.all(readings.map(({ view }) => view));
    const robots = robotsBeside(setup.origin);
    const hasRobots = robots !== undefined && (await statOf(robots)) !== undefined;
    if (turn !== this.turn) return;
    const { chips } = setup.choices;
    const answer = await this.worker.show({
      main: readings[0].id,
      others: readings.slice(1).map(({ id }) => id),
      choices: { ...setup.choices, chips: chips.map((chip) => ({ ...chip, condition: this.seals.open(chip.condition) })) },
      pageTypes: settingsFor(rootsOf(setup.origin).at(0)).pageTypes,
    });
    if (!answer || turn !== this.turn) return;
    const view: AuditView = {
      ...answer.view,
      sources,
      others: setup.others.map(({ purpose }, index) => ({ purpose, sources: others[index] })),
      offersRobots: hasRobots && !sources.hasDocuments && !setup.others.some(({ purpose }) => purpose === 'robots'),
    };
    if (!readings.some((reading) => this.shown?.readings.includes(reading))) this.outdated = undefined;
    this.shown = { setup, readings, view, harmlessSearch: answer.isSearchHarmless ? setup.choices.search.text : undefined };
    this.settle();
  }

  private takeBack(failure: string | undefined): void {
    this.failure = failure;
    this.wanted = this.shown?.readings ?? [];
    this.setup = this.shown?.setup ?? this.setup;
    if (this.shown) return void this.update(true);
    this.turn++;
    this.settle();
  }

  private settle(): void {
    this.isBusy = false;
    this.release();
    this.listener.onProgress(undefined);
    this.listener.onState(this.state);
  }

  /** Stops and frees the readings that are neither shown nor wanted. */
  private release(): void {
    const needed = new Set([...this.wanted, ...(this.shown?.readings ?? [])]);
    for (const reading of this.held) if (!needed.has(reading)) reading.dispose();
    this.held = needed;
  }
}

import type * as vscode from 'vscode';
import {
  ALL_TOPICS,
  type Audit,
  UserError,
  compare,
  type Comparison,
  type ComparisonFilter,
  DEFAULT_PAGE_OPTIONS,
  facetsFor,
  type Filter,
  isPortable,
  type Search,
  select,
  type Selection,
  type Sort,
  sorted,
} from '../../core/audit';
import type { Job } from '../../core/text/job';
import type { AuditChoices, AuditState, AuditView, Chip, Origin, Progress, Side } from '../../webview/audit/protocol';
import { runInSlices } from '../slices';
import { Corpus, type Scanned } from './corpus';
import { Latest, Queue } from './work';

/** What the panel shows. It is replaced whole, so rows, counts and places always belong together. */
export interface Shown {
  readonly a: Scanned;
  readonly selection: Selection;
  readonly compared?: { readonly b: Scanned; readonly comparison: Comparison; readonly matches: Uint32Array };
  readonly view: AuditView;
}

export interface SessionListener {
  onState(state: AuditState): void;
  onProgress(progress: Progress | undefined): void;
}

/** So that no later sort or tab has to wait. */
function* workAhead(audit: Audit): Job<void> {
  yield* audit.urlRanks();
  yield* audit.prepare(facetsFor(ALL_TOPICS));
}

/** The state of one analysis: its sources, the user's choices, and the rows that follow from them. */
export class Session implements vscode.Disposable {
  shown: Shown | undefined;
  /** For counts of the shown rows. */
  readonly counting = new Queue(() => this.shown && workAhead(this.shown.a.audit));

  private readonly corpora: { a: Corpus; b?: Corpus };
  private readonly scanned: Partial<Record<Side, Scanned>> = {};
  private readonly updating = new Latest();
  private stopped: string | undefined;
  private revision = 0;

  private choices: AuditChoices = { site: '', includeSubdomains: false, page: DEFAULT_PAGE_OPTIONS };
  private chips: readonly Chip[] = [];
  private search: Search = { text: '' };
  private sort: Sort = { by: 'position' };
  private comparisonFilter: ComparisonFilter = {};

  constructor(
    origin: Origin,
    private readonly listener: SessionListener,
  ) {
    this.corpora = { a: new Corpus(origin) };
  }

  get state(): AuditState {
    return { origin: this.corpora.a.origin, view: this.shown?.view, stopped: this.stopped };
  }

  /** Whether it calls for `update`. */
  noteChange(event: vscode.TextDocumentChangeEvent): boolean {
    const sides = (['a', 'b'] as const).filter((side) => this.corpora[side]?.noteChange(event));
    for (const side of sides) this.scanned[side] = undefined;
    if (sides.length > 0) this.updating.next();
    return sides.length > 0;
  }

  /** For new settings, or with `fromDisk` for files that may have changed outside the editor. */
  rescan(fromDisk: boolean): Promise<void> {
    for (const side of ['a', 'b'] as const) {
      if (fromDisk) this.corpora[side]?.forget();
      this.scanned[side] = undefined;
    }
    return this.update();
  }

  chooseColumn(side: Side, source: number, column: number): Promise<void> {
    const file = (side === 'a' ? this.shown?.a : this.shown?.compared?.b)?.files.at(source);
    if (file) this.corpora[side]?.chooseColumn(file, column);
    this.scanned[side] = undefined;
    return this.update();
  }

  /** Throws for a site that is no host. */
  choose(changes: Partial<AuditChoices>): Promise<void> {
    for (const scanned of Object.values<Scanned | undefined>(this.scanned)) scanned?.audit.configure(changes);
    this.choices = { ...this.choices, ...changes };
    this.dropUnportableChips();
    return this.update();
  }

  filter({ chips = this.chips, search = this.search }: { chips?: readonly Chip[]; search?: Search }): Promise<void> {
    // A capture's value means nothing under another pattern.
    this.chips = search === this.search ? chips : chips.filter(({ condition }) => condition.facet !== 'capture');
    if (search !== this.search && this.sort.by === 'capture') this.sort = { by: 'position' };
    this.search = search;
    return this.update();
  }

  sortBy(sort: Sort): Promise<void> {
    this.sort = sort;
    return this.update();
  }

  compareWith(origin: Origin | undefined): Promise<void> {
    this.corpora.b = origin && new Corpus(origin);
    this.scanned.b = undefined;
    return this.filterComparison({});
  }

  filterComparison(filter: ComparisonFilter): Promise<void> {
    this.comparisonFilter = filter;
    return this.update();
  }

  cancel(): void {
    this.updating.next();
    this.settle(this.shown ? 'Cancelled. What is shown may be out of date.' : 'Cancelled.');
  }

  /** Does whatever the latest changes call for, and drops the update before. */
  update(): Promise<void> {
    const updated = this.catchUp(this.updating.next());
    this.counting.giveWayTo(updated);
    return updated;
  }

  dispose(): void {
    this.updating.dispose();
    this.counting.dispose();
  }

  private async catchUp(token: vscode.CancellationToken): Promise<void> {
    try {
      const a = await this.scan('a', token);
      const b = a && (await this.scan('b', token));
      const shown =
        a &&
        (await runInSlices(this.show(a, b), token, (share) =>
          this.listener.onProgress({ label: 'Filtering', share, canCancel: b !== undefined }),
        ));
      if (!shown || token.isCancellationRequested) return;
      if (shown.view.countsRevision !== this.shown?.view.countsRevision) this.counting.clear();
      this.shown = shown;
      this.settle(undefined);
    } catch (error) {
      if (token.isCancellationRequested) return;
      if (!this.scanned.b) this.corpora.b = undefined;
      this.settle(error instanceof Error ? error.message : String(error));
    }
  }

  private settle(stopped: string | undefined): void {
    this.stopped = stopped;
    this.listener.onProgress(undefined);
    this.listener.onState(this.state);
  }

  private dropUnportableChips(): void {
    this.chips = this.chips.filter(({ condition }) => isPortable(condition));
  }

  private async scan(side: Side, token: vscode.CancellationToken): Promise<Scanned | undefined> {
    const corpus = this.corpora[side];
    if (!corpus || this.scanned[side]) return this.scanned[side];
    const scanned = await corpus.scan(this.choices, token, (label, share) => this.listener.onProgress({ label, share, canCancel: true }));
    if (token.isCancellationRequested) return undefined;
    if (side === 'a') this.dropUnportableChips();
    return (this.scanned[side] = scanned);
  }

  /** A search that is half typed leaves the other filters at work. */
  private *select(audit: Audit, filter: Filter): Job<[Selection, searchError?: string]> {
    try {
      return [yield* select(audit, filter)];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return [yield* select(audit, { conditions: filter.conditions }), error.message];
    }
  }

  private *show(a: Scanned, b: Scanned | undefined): Job<Shown> {
    const { shown: before, chips, search, sort, choices, comparisonFilter: filter } = this;
    const isSameAudit = before?.a === a && before.view.choices === choices;
    const hasSameRows = isSameAudit && before.view.rows.chips === chips && before.view.rows.search === search;
    const [unsorted, searchError] = hasSameRows
      ? [before.selection, before.view.rows.searchError]
      : yield* this.select(a.audit, { conditions: chips.map(({ condition }) => condition), search });
    const selection = yield* sorted(unsorted, sort);

    const known = isSameAudit && before.compared?.b === b ? before.compared?.comparison : undefined;
    const comparison = b && (known ?? (yield* compare(a.audit, b.audit)));
    const compared = b && comparison && { b, comparison, matches: yield* comparison.select(filter) };

    const revision = ++this.revision;
    const { size, captures, unsearched } = selection;
    const view: AuditView = {
      revision,
      countsRevision: hasSameRows ? before.view.countsRevision : revision,
      sources: a.view,
      choices,
      guessedSite: a.audit.guessedSite,
      rows: { chips, search, searchError, sort, size, captures, unsearched },
      comparison: compared && {
        other: compared.b.view,
        counts: comparison.counts,
        differences: comparison.differences,
        suggestsIgnoringHost: comparison.suggestsIgnoringHost,
        filter,
        size: compared.matches.length,
      },
    };
    return { a, selection, compared, view };
  }
}

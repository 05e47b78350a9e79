import * as vscode from 'vscode';
import { LIMITS } from '../../core/limits';
import { union } from '../../core/text/span';
import type { Purpose, SourcesView } from '../../webview/audit/protocol';
import type { InputFile } from '../../worker/protocol';
import { settingsFor } from '../settings';
import { Lister, rootsOf, titleOf } from './files';
import type { Origin, OtherOrigin, Setup } from './setup';
import type { AuditWorker } from './worker';

/** Opening a file may find a byte order mark, which was followed all along. */
const stateOf = ({ uri, stamp, isIgnored, hasUnseenEdits, encoding }: InputFile): string =>
  [uri, stamp, isIgnored, hasUnseenEdits, encoding.startsWith('utf') || encoding].join();

function settingsKey(origin: Origin): string {
  const { levels, ignoreHosts, trackingParameters } = settingsFor(rootsOf(origin).at(0));
  return JSON.stringify([levels, ignoreHosts, trackingParameters]);
}

/** The same for two readings that were asked for the same thing. */
export const keyOf = (origin: Origin, { columns, choices }: Setup): string =>
  JSON.stringify([origin, choices.relative, columns.filter(({ file }) => rootsOf(origin).some((root) => isWithin(file, root.toString())))]);

export const isWithin = (uri: string, root: string): boolean => uri === root || uri.startsWith(root.replace(/\/?$/, '/'));

let lastId = 0;

/** One reading of an origin, which the worker holds. It does not change when the files do. */
export class Reading implements vscode.Disposable {
  readonly id = ++lastId;
  readonly key: string;
  /** Rejects if nothing can be read. */
  readonly view: Promise<SourcesView>;
  /** Those that the origin names, and then those that a sitemap index led to. */
  files: readonly InputFile[] = [];
  private followed: readonly vscode.Uri[] = [];
  private readonly settings: string;
  private readonly token = { isCancellationRequested: false };

  constructor(
    readonly origin: Origin | OtherOrigin,
    setup: Setup,
    private readonly worker: AuditWorker,
  ) {
    this.key = keyOf(origin, setup);
    this.settings = settingsKey(origin);
    this.view = this.read(setup);
    // Nobody waits for a reading that was dropped.
    this.view.catch(() => undefined);
  }

  /** Undefined for the analyzed source. */
  get purpose(): Purpose | undefined {
    return 'purpose' in this.origin ? this.origin.purpose : undefined;
  }

  /** Whether it is quick enough to repeat whenever a file changes. */
  get isSmall(): boolean {
    return this.files.length <= LIMITS.followedFiles && this.files.reduce((sum, { size }) => sum + size, 0) <= LIMITS.followedBytes;
  }

  /** Whether reading again would give the same. */
  async isCurrent(exported: readonly string[]): Promise<boolean> {
    const lister = new Lister(this.origin, exported);
    const listings = [await lister.list({ isCancellationRequested: false }), await lister.describe(this.followed)];
    const now = listings.flatMap(({ files }) => files);
    return (
      this.settings === settingsKey(this.origin) &&
      now.length === this.files.length &&
      now.every((file, index) => stateOf(file) === stateOf(this.files[index]))
    );
  }

  async isFileCurrent(file: InputFile): Promise<boolean> {
    const { files } = await new Lister(this.origin).describe([vscode.Uri.parse(file.uri)]);
    return files.some((now) => stateOf(now) === stateOf(file));
  }

  /** For a sitemap index. From now on it matters whether these files exist, and when they change. */
  async listBeside(uri: string, names: readonly string[]): Promise<readonly InputFile[]> {
    const beside = names.map((name) => vscode.Uri.joinPath(vscode.Uri.parse(uri), '..', name));
    const { files } = await new Lister(this.origin).describe(beside);
    this.followed = [...this.followed, ...beside];
    this.files = [...this.files, ...files];
    return files;
  }

  dispose(): void {
    this.token.isCancellationRequested = true;
    this.worker.drop(this.id).catch(() => undefined);
  }

  private async read({ columns, exported, choices }: Setup): Promise<SourcesView> {
    const { origin } = this;
    const listing = await new Lister(origin, exported).list(this.token);
    if (this.token.isCancellationRequested) throw new vscode.CancellationError();
    this.files = listing.files;
    return this.worker.read({
      ...listing,
      id: this.id,
      title: titleOf(origin),
      purpose: this.purpose,
      settings: settingsFor(rootsOf(origin).at(0)),
      relative: choices.relative,
      columns: Object.fromEntries(columns.map(({ file, column }) => [file, column])),
      ranges: origin.ranges && union(origin.ranges),
    });
  }
}

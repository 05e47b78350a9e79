import * as vscode from 'vscode';
import { type Audit, UserError, type AuditOptions, scanAudit } from '../../core/audit';
import { LIMITS } from '../../core/limits';
import { type Span, union } from '../../core/text/span';
import { counted } from '../../core/text/words';
import type { Origin, SourcesView } from '../../webview/audit/protocol';
import { ignoredFilesAt, pageTypesFor, ruleSettingsFor } from '../settings';
import { runInSlices } from '../slices';
import { fileOfDocument, FileReader, type Files, nameOf, type TextFile } from './files';

/** One reading of a corpus. It does not change when the files do. */
export interface Scanned {
  readonly audit: Audit;
  /** By `Place.source`. */
  readonly files: readonly TextFile[];
  readonly view: SourcesView;
}

const UNDECODED = 'Some of its bytes are not in the encoding that it was read in. Run "Reopen with Encoding".';

export function titleOf({ uris, ranges }: Origin): string {
  if (uris.length !== 1) return uris.length === 0 ? 'Workspace' : counted(uris.length, 'item');
  const name = nameOf(vscode.Uri.parse(uris[0])).replace(/.*[/\\](?=.)/, '');
  return ranges ? `Selection in ${name}` : name;
}

function movedBy({ start, end }: Span, { rangeOffset, rangeLength, text }: vscode.TextDocumentContentChangeEvent): Span {
  const moved = (offset: number): number => Math.max(offset - rangeLength, rangeOffset) + text.length;
  return { start: start <= rangeOffset ? start : moved(start), end: end < rangeOffset ? end : moved(end) };
}

/** The texts that an origin names, kept up with edits. */
export class Corpus {
  private files: Files | undefined;
  private keys = new Set<string>();
  private readonly edited = new Map<string, vscode.TextDocument>();
  /** The user's choices, by file. */
  private readonly columns = new Map<string, number>();

  constructor(public origin: Origin) {}

  /** Whether the change is to one of its files. */
  noteChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): boolean {
    const key = document.uri.toString();
    if (contentChanges.length === 0 || !(this.origin.uris.includes(key) || this.keys.has(key))) return false;
    this.edited.set(key, document);
    this.origin = { ...this.origin, ranges: this.origin.ranges?.map((range) => contentChanges.reduce(movedBy, range)) };
    return true;
  }

  chooseColumn({ uri }: TextFile, column: number): void {
    this.columns.set(uri.toString(), column);
  }

  /** The next scan reads the disk again. */
  forget(): void {
    this.files = undefined;
  }

  /** Undefined if cancelled. Throws a `UserError` if nothing can be read. */
  async scan(
    options: Partial<AuditOptions>,
    token: vscode.CancellationToken,
    onProgress: (label: string, share?: number) => void,
  ): Promise<Scanned | undefined> {
    const known = this.files ?? (await new FileReader(token, onProgress).read(this.origin));
    if (!known) return undefined;
    const { skipped } = known;
    if (known.read.length === 0 && skipped.length === 1) throw new UserError(`${skipped[0].name} was not read. ${skipped[0].text}`);
    const files = known.read.map((file) => {
      const document = this.edited.get(file.uri.toString());
      return document ? fileOfDocument(document) : file;
    });
    this.edited.clear();
    this.files = { read: files, skipped };
    this.keys = new Set(files.map(({ uri }) => uri.toString()));

    const ranges = this.origin.ranges && union(this.origin.ranges);
    const scope = files.at(0)?.uri;
    const isIgnored = ignoredFilesAt(scope);
    const sources = files.map((file) => ({
      ...file,
      ranges,
      column: this.columns.get(file.uri.toString()),
      isIgnored: isIgnored(file.uri),
    }));
    const job = scanAudit(sources, { settings: ruleSettingsFor(scope), options: { ...options, pageTypes: pageTypesFor(scope) } });
    const audit = await runInSlices(job, token, (share) => onProgress('Finding URLs', share));
    return audit && { audit, files, view: this.viewOf(audit, this.files) };
  }

  private viewOf(audit: Audit, { read, skipped }: Files): SourcesView {
    const choices = audit.sources
      .map(({ name, columns, column }, source) => ({ source, name, columns, column }))
      .filter(({ columns }) => columns.length > 1);
    // The editor opens a file whatever its bytes. One that we read ourselves is refused instead.
    const undecoded = read.filter(
      ({ text, languageId }, source) => languageId && audit.sources[source].urls > 0 && text.includes('\ufffd'),
    );
    return {
      title: titleOf(this.origin),
      urls: audit.total,
      unreadable: audit.unreadable,
      files: read.length,
      choices: choices.slice(0, LIMITS.pageRows),
      skipped: { items: skipped.slice(0, LIMITS.detailRows), distinct: skipped.length },
      doubtful: undecoded.slice(0, LIMITS.pageRows).map(({ name }) => ({ name, text: UNDECODED })),
    };
  }
}

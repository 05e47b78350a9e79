import { IGNORE_COMMENT } from '../document/ignore';
import { LocatedUrl } from '../document/located-url';
import type { Job } from '../text/job';
import { LIMITS } from '../limits';
import { DEFAULT_RULE_SETTINGS } from '../rules/linter';
import type { RuleSettings } from '../rules/rule';
import { chooseSyntax } from '../scan';
import type { FoundUrl, Sink } from '../scan/syntax';
import type { Span } from '../text/span';
import { Audit, type AuditOptions, DEFAULT_AUDIT_OPTIONS, type SourceInfo } from './audit';
import { Facets } from './facets/facets';
import type { FacetName } from '../vocabulary/audit-filter';
import { UserError } from '../user-error';
import { guessSite } from './site';
import { type Column, columnsAmong } from './store/column';
import { linesOf } from './store/offsets';
import { inSlices } from './store/slices';
import { type ScannedFile, Table } from './store/table';

export interface Source {
  /** Shown to the user, and with `languageId` the key to the syntax. */
  readonly name: string;
  readonly text: string;
  readonly languageId?: string;
  /** An index into `SourceInfo.columns`, or -1 for every URL. The likeliest if unset. */
  readonly column?: number;
  /** Whether it is among `ignoreFiles`: its URLs are counted, but break no rule. */
  readonly isIgnored?: boolean;
  /** A selection: only the URLs that touch one of these. In order. */
  readonly ranges?: readonly Span[];
}

export interface ScanRequest {
  readonly settings?: RuleSettings;
  readonly options?: Partial<AuditOptions>;
  /** Worked out during the scan, which saves parsing each URL again. Any other facet is worked out when it is first needed. */
  readonly facets?: readonly FacetName[];
}

/** Call it with the length of the texts read so far, to refuse before memory runs out. */
export function checkTotal(characters: number): void {
  if (characters > LIMITS.totalCharacters) throw new UserError('An audit holds up to 1 GB of text. Choose fewer files.');
}

const SHORTEST_ENTRY = 'http://a.bc'.length;
const SEARCH_SLICE = 2 ** 22;

/** Gives the offset reached after each slice. */
function* scanFile(
  table: Table,
  file: ScannedFile,
  source: Source,
  column: number,
  eager: readonly Column[],
): Generator<number, void, void> {
  const { text, syntax } = file;
  const slice = Math.ceil((LIMITS.block * 8) / (eager.length + 1));
  const rows: number[] = [];
  const urls: FoundUrl[] = [];
  let taken = 0;
  for (const range of source.ranges ?? [{ start: 0, end: text.length }]) {
    const isWanted = (entry: Span, at: number): boolean =>
      (column < 0 || at === column) && entry.end > range.start && entry.start < range.end && entry.start >= taken;
    const sink: Sink = {
      url(found) {
        if (!isWanted(found, found.column)) return;
        const row = table.add(file, found, found.column);
        if (eager.length > 0) {
          rows.push(row);
          urls.push(found);
        }
        taken = found.end;
      },
      unreadable(entry, at) {
        if (!isWanted(entry, at)) return;
        table.add(file, entry, at);
        taken = entry.end;
      },
    };
    const end = Math.min(range.end, text.length);
    for (let offset = range.start > 0 ? syntax.restartBefore(text, range.start) : 0; offset < end;) {
      offset = syntax.scan(text, offset, Math.min(offset + slice, end), sink);
      const batch = { rows: rows.splice(0), urls: urls.splice(0).map((found) => new LocatedUrl(text, syntax, found)) };
      for (const each of eager) each.fill(batch);
      if (taken > 0) file.lines.reach(taken);
      yield Math.min(offset, text.length);
    }
  }
}

/** Finds the URLs of every source. What it yields is the share of the text that is done. */
export function* scanAudit(sources: readonly Source[], request: ScanRequest = {}): Job<Audit> {
  const settings = request.settings ?? DEFAULT_RULE_SETTINGS;
  const options = { ...DEFAULT_AUDIT_OPTIONS, ...request.options };
  const length = sources.reduce((sum, { text }) => sum + text.length, 0);
  checkTotal(length);
  const table = new Table();
  const facets = new Facets(table, settings);
  // Text that may hold too many URLs is counted first, so that a refusal is quick.
  const wanted = length > LIMITS.auditRows * SHORTEST_ENTRY ? [] : (request.facets ?? []);
  const eager = columnsAmong(wanted.flatMap((facet) => facets.get({ facet }, options)?.column ?? []));
  const infos: SourceInfo[] = [];
  let done = 0;
  for (const [index, source] of sources.entries()) {
    const { name, text, isIgnored = false } = source;
    const syntax = chooseSyntax(text, name, source.languageId);
    const column = source.column !== undefined && source.column < syntax.columns.length ? source.column : syntax.likeliestColumn;
    let hasIgnoreComment = false;
    const search = inSlices(text.length, SEARCH_SLICE, (from, to) => {
      hasIgnoreComment ||= text.slice(from, to + IGNORE_COMMENT.length).includes(IGNORE_COMMENT);
    });
    while (!search.next().done) yield done / length;
    const file = { index, name, text, syntax, lines: linesOf(text), isIgnored, hasIgnoreComment };
    const { size, urls } = table;
    for (const offset of scanFile(table, file, source, column, eager)) yield (done + offset) / length;
    done += text.length;
    const found = table.urls - urls;
    infos.push({
      name,
      columns: syntax.columns,
      column,
      isTable: syntax.readRow !== undefined,
      urls: found,
      unreadable: table.size - size - found,
    });
  }
  return new Audit(table, facets, infos, yield* guessSite(table, facets.hosts), options);
}

// What CSV and JSON Lines say about each row. It is exact, with nothing masked.
import { NO_RULES } from '../../document/ignore-comment';
import { hasSecret } from '../../secrets';
import type { Job } from '../../text/job';
import { applyEdits } from '../../text/span';
import { isWellFormed } from '../../url/sameness';
import type { Audit } from '../audit';
import { cellsOf } from '../cells';
import { valuesOf } from '../columns/column';
import type { Field } from '../fields/field';
import { depthOf, fileTypeOf, sectionAt } from '../fields/path-shape';
import { brokenRules, placeOf } from '../rows';
import type { Selection } from '../selection';
import { hostOf, isInternal } from '../site';
import type { EntrySubject } from '../store/entries';

/** With the safe fixes, less those that the user ignores there. */
export function normalizedText({ checker }: Audit, subject: EntrySubject): string {
  const edits = checker.linterWithout(NO_RULES).safeEdits(subject);
  if (edits.length === 0 || checker.ignoresHost(subject.url)) return subject.url.input;
  return applyEdits(subject.url.input, subject.ignored === NO_RULES ? edits : checker.linterWithout(subject.ignored).safeEdits(subject));
}

/** The members of a record, in order. An unreadable entry has only the first five. */
export const MEMBERS = [
  'url',
  'file',
  'line',
  'column',
  'group',
  'valid',
  'scheme',
  'host',
  'port',
  'path',
  'query',
  'fragment',
  'section',
  'depth',
  'fileType',
  'parameters',
  'findings',
  'normalized',
] as const;

export type UrlRecord = Partial<Record<(typeof MEMBERS)[number], string | number | boolean | readonly string[]>>;

/** Of a row whose rules are filled. The path, query and fragment are as written. */
export function recordOf(audit: Audit, row: number, subject: EntrySubject | undefined): UrlRecord {
  const { source, line, column } = placeOf(audit, row);
  const file = audit.sources[source].name;
  if (!subject) return { url: audit.textAt(row), file, line, column, group: 'unreadable' };
  const { url } = subject;
  const path = url.hasOpaquePath ? '' : url.pathname;
  return {
    url: url.input,
    file,
    line,
    column,
    group: isInternal(hostOf(url), audit.site, audit.options.includeSubdomains) ? 'internal' : 'external',
    valid: isWellFormed(url),
    scheme: url.scheme,
    host: url.hostname,
    port: url.port,
    path: url.input.slice(url.pathStart, url.pathEnd),
    query: url.input.slice(url.pathEnd + 1, url.queryEnd),
    fragment: url.input.slice(url.queryEnd + 1, url.end),
    section: path && sectionAt(path, 1),
    depth: depthOf(path),
    fileType: fileTypeOf(path),
    parameters: url.queryPairs.length,
    findings: brokenRules(audit, audit.table.entryAt(row)).map(({ id }) => id),
    normalized: normalizedText(audit, subject),
  };
}

/** One for each capture group, null where it took no part. */
export function capturesOf({ searcher, captures }: Selection, subject: EntrySubject | undefined): (string | null)[] {
  const captured = (subject && searcher?.capturesOf(subject.url)) ?? [];
  return captures.map((name) => captured.find(({ key }) => key === name)?.value ?? null);
}

/** A field that is exported after the URL's own members. */
export interface ExportedField {
  readonly header: string;
  textAt(row: number): string;
  hasSecretAt(row: number): boolean;
}

/** Each distinct value is searched once. */
function secretsOf({ column, traits: { name = '' } }: Field): (id: number) => boolean {
  const verdicts = new Uint8Array(column.values.size);
  return (id) => (verdicts[id] ||= hasSecret({ name, value: column.values.text(id) }) ? 2 : 1) === 2;
}

/** The sources' own fields, and then the joined ones. */
export function* exportedFields({ audit, rows }: Selection): Job<ExportedField[]> {
  const exported = [...audit.table.fields.values()].map((stored, index): ExportedField => {
    const isSecret = secretsOf(audit.sourceFields[index]);
    return {
      header: stored.field.name,
      textAt: (row) => stored.textAt(row),
      hasSecretAt: (row) => stored.byRow.get(row) > 0 && isSecret(stored.byRow.get(row) - 1),
    };
  });
  for (const field of audit.addedFields) {
    const { column, id } = field;
    const textAt = yield* cellsOf(field, rows);
    const isSecret = secretsOf(field);
    exported.push({ header: id, textAt, hasSecretAt: (row) => valuesOf(column, column.codes.byRow.get(row)).some(isSecret) });
  }
  return exported;
}

/**
 * The audit: from the texts of some files to counts, rows and exports.
 *
 *     const audit = yield* scanAudit([{ name, text }], { settings, facets: ['group'] });
 *     const selection = yield* select(audit, { conditions: [{ facet: 'group', value: 'internal' }] });
 *     const hosts = yield* countBy(selection, { facet: 'host' }, { limit: 10 });
 *     const rows = readRows(yield* sorted(selection, { by: 'url' }), 0, 50);
 *
 * - Whatever can take long is a `Job`. Jobs on one audit can run side by side, and one that is dropped loses nothing.
 * - The scan works out the `facets` that it is given. Any other facet costs one parse of the selected rows when it is first
 *   used, and little after that. `audit.prepare` works out several with one parse.
 * - A count follows its selection's filter. To click it, select again with its `condition` added at the end. `not: true` inverts one.
 * - `audit.configure` changes the site, the page options and the page types. A new text, column or rule setting needs a new scan.
 *   After either, keep only the conditions that are `isPortable`, and select again.
 * - Counts, rows and summaries are plain JSON with secrets masked. `Audit`, `Selection` and `Comparison` stay in the host.
 *   Check what comes back from a view with `isFilter`, `isSort` and `isFacetReference`.
 * - A `UserError` (a bad pattern or site, an unreadable file, a limit) has a message for the user.
 */

// Scanning, and options
export { checkTotal, type ScanRequest, scanAudit, type Source } from './scan';
export { type Audit, type AuditOptions, DEFAULT_AUDIT_OPTIONS, type SourceInfo } from './audit';
export { DEFAULT_PAGE_OPTIONS, pageKey, type PageOptions } from '../url/sameness';
export { DEFAULT_PAGE_TYPES, type PageType, pageTypesFrom } from './page-types';
export { UserError } from '../user-error';

// Filtering, sorting and paging
export * from '../vocabulary/audit-filter';
export { narrow, select, type Selection, sorted } from './selection';
export { type BrokenRule, locate, type Place, placeOf, readRows, type Row } from './rows';

// Counting
export { countBy, countGroups, countMultipliedPaths, countParameters } from './counts';
export type { Count, GroupCount, Page, ParameterCount, PathCount, Ranking } from './counts';
export { type Cluster, type Duplicates, findDuplicates, type Spelling } from './duplicates';
export { type Difference, DIFFERENCES, nameDifferences, PAGE_ASPECTS, type PageAspect } from '../vocabulary/page-aspects';
export { ALL_TOPICS, facetsFor, summarize, type Summary, type Topic, TOPICS } from './summary';

// Comparing: `const comparison = yield* compare(a, b)`, then `comparison.readRows(yield* comparison.select({ outcome }), 0, 50)`
export { compare, type Comparison, type ComparisonFilter, type ComparisonRow, type Outcome, OUTCOMES } from './compare';

// Exporting: write each chunk, and pause between chunks as between slices. The generator's return value says what was written.
export { EXPORT_FORMATS, type ExportFormat, exportRows, groupFiles } from './export';
export { COMPARISON_FORMATS, exportComparison } from './export/comparison';
export type { Chunks, Exported } from './export/chunks';

// Reading files and folders, with the host's own file system and gunzip
export { checkSize, checkText, encodingOfMark, gather, type Gunzip, isGzip, NotTextError, textBytes } from '../files/bytes';
export { decode, type Decoded, encodingNamed } from '../files/encoding';
export { type FolderEntry, type FolderReader, walk, type Walked } from '../files/walk';

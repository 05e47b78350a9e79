import * as vscode from 'vscode';
import {
  type ComparisonFilter,
  type Condition,
  countBy,
  countGroups,
  countMultipliedPaths,
  countParameters,
  DIFFERENCES,
  type Difference,
  type FacetName,
  findDuplicates,
  isFacetReference,
  isFilter,
  isSort,
  locate,
  narrow,
  OUTCOMES,
  PAGE_ASPECTS,
  type PageOptions,
  placeOf,
  readRows,
  type Search,
  type Selection,
} from '../../core/audit';
import { describeUrl } from '../../core/inspect/details';
import type { Job } from '../../core/text/job';
import { LIMITS } from '../../core/limits';
import type { AuditChoices, AuditProtocol, Chip, RowDetails, RowRange, Side } from '../../webview/audit/protocol';
import { linterAt, linterFor } from '../settings';
import type { Handlers } from '../webview/host';
import { boolean, either, index, listOf, nothing, object, oneOf, optional, type Guard, string } from '../webview/guards';
import type { Scanned } from './corpus';
import { exportShown } from './export';
import { pickOrigin } from './pick';
import { revealRow } from './reveal';
import type { Session, Shown } from './session';

const condition: Guard<Condition> = (value): value is Condition => isFilter({ conditions: [value] });
const search: Guard<Search | undefined> = (value): value is Search | undefined => isFilter({ search: value });
const side: Guard<Side> = oneOf('a', 'b');
const pageOptions = object(Object.fromEntries(Object.keys(PAGE_ASPECTS).map((aspect) => [aspect, boolean]))) as Guard<PageOptions>;
const rowRange = object<RowRange>({
  revision: index,
  offset: index,
  count: (value): value is number => index(value) && value <= LIMITS.pageRows,
});

/** What the first screen counts or sorts by once its tiles are up. One parse of each URL serves them all. */
const AFTER_TILES: readonly FacetName[] = ['section', 'parameter', 'depth'];

function detailsOf({ audit, files }: Scanned, row: number, reveal: boolean): RowDetails {
  const { source, line } = placeOf(audit, row);
  const located = locate(audit, row);
  const details = located && describeUrl(located, linterAt(located, linterFor(files[source].uri)), { reveal });
  return { place: `${files[source].name}:${line}`, details };
}

export function handlersFor(session: Session, panel: vscode.WebviewPanel): Handlers<AuditProtocol> {
  const shownAt = (revision: number): Shown | undefined => (session.shown?.view.revision === revision ? session.shown : undefined);
  const withRow = (scanned: Scanned | undefined, row: number): Scanned | undefined =>
    scanned && row < scanned.audit.table.size ? scanned : undefined;
  const count = <Result>(job: (selection: Selection) => Job<Result>): Promise<Result | undefined> | undefined =>
    session.shown && session.counting.run(job(session.shown.selection));

  return {
    filter: {
      accepts: object({ chips: optional(listOf(object<Chip>({ label: string, condition }))), search }),
      handle: (filter) => session.filter(filter),
    },
    sort: { accepts: isSort, handle: (sort) => session.sortBy(sort) },
    choose: {
      accepts: object<Partial<AuditChoices>>({ site: optional(string), includeSubdomains: optional(boolean), page: optional(pageOptions) }),
      handle: (changes) => session.choose(changes),
    },
    column: {
      accepts: object({ side, source: index, column: either(index, oneOf(-1)) }),
      handle: (choice) => session.chooseColumn(choice.side, choice.source, choice.column),
    },
    refresh: { accepts: nothing, handle: () => session.rescan(true) },
    cancel: { accepts: nothing, handle: () => session.cancel() },
    export: { accepts: nothing, handle: () => session.shown && exportShown(session.shown) },
    editPageTypes: {
      accepts: nothing,
      handle: async () =>
        void (await vscode.commands.executeCommand('workbench.action.openSettingsJson', {
          revealSetting: { key: 'urlLens.audit.pageTypes', edit: true },
        })),
    },
    compare: {
      accepts: boolean,
      async handle(isOn) {
        const other = isOn ? await pickOrigin('Compare with', session.state.origin.uris) : undefined;
        if (other || !isOn) await session.compareWith(other);
      },
    },
    filterComparison: {
      accepts: object<ComparisonFilter>({
        outcome: optional(oneOf(...OUTCOMES)),
        difference: optional(oneOf(...(Object.keys(DIFFERENCES) as Difference[]))),
      }),
      handle: (filter) => session.filterComparison(filter),
    },
    reveal: {
      accepts: object({ revision: index, side, row: index, focus: boolean }),
      handle(request) {
        const shown = shownAt(request.revision);
        const scanned = withRow(request.side === 'a' ? shown?.a : shown?.compared?.b, request.row);
        return scanned && revealRow(scanned, request.row, request.focus, panel.viewColumn);
      },
    },

    rows: {
      accepts: rowRange,
      handle(range) {
        const shown = shownAt(range.revision);
        return (
          shown &&
          readRows(shown.selection, range.offset, range.count).map((row) => ({ ...row, sourceName: shown.a.files[row.source].name }))
        );
      },
    },
    comparedRows: {
      accepts: rowRange,
      handle(range) {
        const compared = shownAt(range.revision)?.compared;
        return compared?.comparison.readRows(compared.matches, range.offset, range.count);
      },
    },
    details: {
      accepts: object({ revision: index, row: index, reveal: boolean }),
      handle({ revision, row, reveal }) {
        const scanned = withRow(shownAt(revision)?.a, row);
        return scanned && detailsOf(scanned, row, reveal);
      },
    },
    groups: { accepts: nothing, handle: () => count(countGroups) },
    count: {
      accepts: object({ of: isFacetReference, limit: index, within: optional(condition) }),
      handle: ({ of, limit, within }) =>
        count(function* ({ audit, rows, searcher }) {
          if (!within && AFTER_TILES.includes(of.facet)) yield* audit.prepare(AFTER_TILES, rows);
          return yield* countBy({ audit, rows: within ? yield* narrow(audit, rows, within, searcher) : rows, searcher }, of, { limit });
        }),
    },
    parameters: { accepts: index, handle: (limit) => count((selection) => countParameters(selection, { limit })) },
    multipliedPaths: { accepts: index, handle: (limit) => count((selection) => countMultipliedPaths(selection, { limit })) },
    duplicates: { accepts: index, handle: (limit) => count((selection) => findDuplicates(selection, { limit })) },
  };
}

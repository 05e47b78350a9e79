import type { Job } from '../../text/job';
import { EXPORT_FORMATS, type ExportFormat } from '../../vocabulary/audit-formats';
import { type Filter, withCondition } from '../../vocabulary/audit-query';
import { countGroups, GROUP_IDS } from '../groups';
import { exportReport, type ReportExtras } from '../report';
import type { Selection } from '../selection';
import type { Chunks } from './chunks';
import { exportCsv, exportJsonLines, exportList } from './data';

/** In the selection's order. */
export function exportRows(selection: Selection, format: ExportFormat, extras?: ReportExtras): Chunks {
  if (format === 'html') return exportReport(selection, extras);
  if (format === 'csv') return exportCsv(selection);
  return format === 'jsonl' ? exportJsonLines(selection) : exportList(selection, format);
}

/** For "every group to its own file": a file name and a filter for each group that has rows. */
export function* groupFiles(selection: Selection, format: ExportFormat): Job<{ name: string; filter: Filter }[]> {
  return (yield* countGroups(selection))
    .filter(({ count }) => count > 0)
    .map(({ name, condition }) => ({
      name: `${name}.${EXPORT_FORMATS[format].extension}`,
      filter: withCondition(selection.filter, condition),
    }));
}

/** Of a folder's files, those that an earlier export of every group may have left, and that this one does not write. */
export function staleGroupFiles(present: readonly string[], written: readonly string[]): string[] {
  const possible = new Set(Object.values(EXPORT_FORMATS).flatMap(({ extension }) => GROUP_IDS.map((id) => `${id}.${extension}`)));
  return present.filter((name) => possible.has(name) && !written.includes(name));
}

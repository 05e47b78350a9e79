import type { Job } from '../../text/job';
import { countGroups } from '../counts';
import type { Filter } from '../../vocabulary/audit-filter';
import type { Selection } from '../selection';
import type { Chunks } from './chunks';
import { exportCsv, exportJsonLines, exportList } from './data';
import { exportReport } from './report';

export const EXPORT_FORMATS = {
  list: { title: 'List, as written', extension: 'txt' },
  normalized: { title: 'List, normalized', extension: 'txt' },
  pages: { title: 'List, one URL per page', extension: 'txt' },
  csv: { title: 'CSV', extension: 'csv' },
  jsonl: { title: 'JSON Lines', extension: 'jsonl' },
  html: { title: 'HTML report', extension: 'html' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** In the selection's order. */
export function exportRows(selection: Selection, format: ExportFormat): Chunks {
  if (format === 'html') return exportReport(selection);
  if (format === 'csv') return exportCsv(selection);
  return format === 'jsonl' ? exportJsonLines(selection) : exportList(selection, format);
}

/** For "every group to its own file": a file name and a filter for each group that has rows. */
export function* groupFiles(selection: Selection, format: ExportFormat): Job<{ name: string; filter: Filter }[]> {
  const { filter } = selection;
  return (yield* countGroups(selection))
    .filter(({ count }) => count > 0)
    .map(({ name, condition }) => ({
      name: `${name}.${EXPORT_FORMATS[format].extension}`,
      filter: { ...filter, conditions: [...(filter.conditions ?? []), condition] },
    }));
}

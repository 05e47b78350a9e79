import type { SourceInfo } from './audit';

export const formatCount = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Never rounds some to none, or most to all. */
export function formatShare(count: number, total: number): string {
  const percent = Math.round((100 * count) / Math.max(total, 1));
  return percent === 0 && count > 0 ? '<1%' : percent === 100 && count < total ? '>99%' : `${percent}%`;
}

/** Its name, and the column that is audited if there is a choice. */
export const describeSource = ({ name, columns, column }: SourceInfo): string =>
  columns.length < 2 ? name : `${name} (${column < 0 ? 'every column' : `column "${columns[column]}"`})`;

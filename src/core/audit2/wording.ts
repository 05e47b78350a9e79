import { grouped } from '../text/words';
import type { SourceInfo } from './answers';

/** `1234.5` as `1,234.5`. Above 1, two decimals are enough to read. */
export function amount(value: number): string {
  const [whole, fraction] = String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2))).split('.');
  return (value < 0 ? '-' : '') + grouped(Math.abs(Number(whole))) + (fraction ? `.${fraction}` : '');
}

/** Its name, and the column that is audited if there is a choice. */
export const describeSource = ({ name, columns, column }: SourceInfo): string =>
  columns.length < 2 ? name : `${name} (${column < 0 ? 'every column' : `column "${columns[column]}"`})`;

export const withoutFolders = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

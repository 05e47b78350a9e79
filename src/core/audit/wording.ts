import type { SourceInfo } from './answers';

/** Its name, and the column that is audited if there is a choice. */
export const describeSource = ({ name, columns, column }: SourceInfo): string =>
  columns.length < 2 ? name : `${name} (${column < 0 ? 'every column' : `column "${columns[column]}"`})`;

export const withoutFolders = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

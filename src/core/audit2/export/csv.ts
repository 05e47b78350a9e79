/** Without it, Excel reads UTF-8 as the system's code page. */
export const BYTE_ORDER_MARK = '\ufeff';

const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
const NEEDS_CARE = /^[\s=+\-@＝＋－＠]|[",;\t\r\n]/;
const NUMBER = /^[+-]?[\d.,]+(?:e[+-]?\d+)?%?$/i;

/** A cell that a spreadsheet would run gets an apostrophe before it. Semicolons are quoted because many locales split on them. */
function cellOf(value: string | number): string {
  if (typeof value === 'number' || value === '' || !NEEDS_CARE.test(value)) return String(value);
  const text = FORMULA.test(value) && !NUMBER.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvLine = (cells: readonly (string | number)[]): string => `${cells.map(cellOf).join(',')}\r\n`;

/** Classic Mac OS, and Excel for Mac after it, end lines with a lone carriage return. */
export const lineBreakOf = (sample: string): string => (sample.includes('\n') || !sample.includes('\r') ? '\n' : '\r');

export const lineStart = (text: string, lineBreak: string, offset: number): number =>
  offset <= 0 ? 0 : text.lastIndexOf(lineBreak, offset - 1) + 1;

// Users' text in Markdown. `MarkdownString.appendText` will not do: it still links URLs, and lets `&` and `|` through.
import { visible } from '../core/inspect/visible';

/** As running text. The word joiner keeps `$(name)` from turning into an icon. */
export const asText = (text: string): string => visible(text).replaceAll('$(', '$\u2060(').replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** As a code span, shortened to `longest` characters. Only for Markdown with theme icons off, since they expand in code too. */
export function asCode(text: string, longest: number): string {
  const shown = visible(text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text);
  const fence = '`'.repeat(Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const padding = shown.trim() === '' ? '' : ' ';
  return shown === '' ? '' : `${fence}${padding}${shown}${padding}${fence}`;
}

/** The first row is the header. A pipe ends a cell even in a code span, unless an odd number of backslashes stands before it. */
export function asTable([header, ...rows]: readonly (readonly string[])[]): string {
  const cell = (markdown: string): string => markdown.replace(/(?<!\\)((?:\\\\)*)\|/g, '$1\\|');
  const line = (cells: readonly string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return [line(header), line(header.map(() => ':--')), ...rows.map(line)].join('\n');
}

export const asCommandLink = (label: string, command: string, argument: unknown): string =>
  `[${label}](command:${command}?${encodeURIComponent(JSON.stringify([argument])).replaceAll('(', '%28').replaceAll(')', '%29')} "${label}")`;

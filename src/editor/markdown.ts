// Users' text in Markdown. `MarkdownString.appendText` will not do: it still links URLs, and lets `&` and `|` through.
import { visible } from '../core/text/visible';

/** As running text. The word joiner keeps `$(name)` from turning into an icon. */
export const asText = (text: string): string =>
  visible(text)
    .replaceAll('$(', '$\u2060(')
    .replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** As a code span, shortened to `longest` characters. Only for Markdown with theme icons off, since they expand in code too. */
export function asCode(text: string, longest: number): string {
  const clipped = text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text;
  // A table has no way to write a backslash straight before a pipe.
  const shown = visible(clipped).replaceAll('\\|', '\\\u2060|');
  const fence = '`'.repeat(Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const padding = shown.trim() === '' ? '' : ' ';
  return shown === '' ? '' : `${fence}${padding}${shown}${padding}${fence}`;
}

/** The first row is the header. A pipe that is not escaped ends a cell, even in a code span. */
export function asTable([header, ...rows]: readonly (readonly string[])[]): string {
  const cell = (markdown: string): string => markdown.replace(/(?<!\\)\|/g, '\\|');
  const line = (cells: readonly string[]): string => `| ${cells.map(cell).join(' &ensp;| ')} |`;
  return [line(header), `|${':--|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

export const asCommandLink = (label: string, command: string, argument: unknown): string =>
  `[${label}](command:${command}?${encodeURIComponent(JSON.stringify([argument]))
    .replaceAll('(', '%28')
    .replaceAll(')', '%29')} "${label}")`;

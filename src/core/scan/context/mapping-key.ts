import type { Span } from '../../text/span';
import { matchesAt } from '../../text/sticky';

/** What stands before a key, and what after it. */
const SHAPES: readonly (readonly [before: RegExp, after: RegExp])[] = [
  // JSON, object and dict literals, Ruby's and PHP's hashes, TOML and HCL. A `?` before the line would make it a ternary.
  [/(?<=(?:^|[{,[(]|(?<!\?\s{0,80})\n|- )\s{0,80}\\?["'])/y, /\\?["']\s{0,80}(?::(?![:=])|=>|=(?![=~])|->|to\s)/y],
  // A subscript, a computed key, Lua's table, and the header of a section or a table.
  [/(?<=(?:[\w)\]]\[|(?:^|\n)\[(?:\w{1,40} |[\w.-]{1,80}\.))["'])/y, /["']\]/y],
  [/(?<=\[["'`])/y, /["'`]\]\s{0,4}(?::|=(?!=))/y],
  [/(?<=<key>)/y, /<\/key>/y],
  // YAML's plain key, and that of a settings file.
  [/(?<=(?:^|\n)[ \t]{0,200}(?:- )?|[{,] {0,4})/y, /(?<=:)(?:[ \t]|\r?\n|$)|:(?:[ \t]|\r?\n|$)|[ \t]{1,80}=[ \t]/y],
];

/** Whether the URL is the key of a mapping. Only for code and settings: in prose a colon may follow any link. */
export const isMappingKey = (text: string, { start, end }: Span): boolean =>
  SHAPES.some(([before, after]) => matchesAt(after, text, end) && matchesAt(before, text, start));

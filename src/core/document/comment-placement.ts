import { LIMITS } from '../limits';
import type { Family } from '../scan/languages';
import { isInCodeSpan, regionAt } from '../scan/regions';
import { TableSyntax } from '../scan/table';
import { lineStart } from '../text/lines';
import type { Edit } from '../text/span';
import { IGNORE_COMMENT, IGNORE_NEXT_LINE } from './ignore-comment';
import type { LocatedUrl } from './located-url';
import type { UrlDocument } from './url-document';

/** By family, or for code by language. `…` stands for the words. */
const COMMENT_FORMS = Object.entries({
  '# …': 'yaml toml settings ini properties shell recipe python ruby perl r elixir julia powershell terraform nix',
  '// …': 'javascript javascriptreact typescript typescriptreact java kotlin scala groovy c cpp csharp go rust swift dart php jsonc',
  '-- …': 'sql lua haskell',
  '/* … */': 'css',
  '<!-- … -->': 'html xml',
});

const commentFormOf = (family: Family, languageId = ''): string | undefined =>
  COMMENT_FORMS.find(([, names]) => names.split(' ').some((name) => name === family || name === languageId))?.[0];

interface Line {
  readonly start: number;
  readonly text: string;
}

const insertion = (offset: number, text: string): Edit => ({ start: offset, end: offset, text });

/** The editor writes the document's own line break for `\n`. */
const above = ({ start, text }: Line, form: string): Edit =>
  insertion(start, `${text.slice(0, text.search(/\S/))}${form.replace('…', IGNORE_NEXT_LINE)}\n`);

/** A comment on a line of its own would end a paragraph or a table, but a link's definition takes nothing after it. */
function inMarkdown({ text, context, file }: UrlDocument, line: Line): Edit | undefined {
  const form = /\.mdx$/i.test(file.name) ? '{/* … */}' : '<!-- … -->';
  const end = line.start + line.text.length;
  const isInTag = /<[a-z!][^>]*$/i.test(text.slice(Math.max(0, end - LIMITS.context), end));
  if (regionAt(context.regions, end) || isInCodeSpan(text, end) || isInTag || /(?:\\| {2})$/.test(line.text)) return undefined;
  return /^ {0,3}\[[^\]]+\]:/.test(line.text) ? above(line, form) : insertion(end, ` ${form.replace('…', IGNORE_COMMENT)}`);
}

/** It continues the line above, has to be the file's first, or may be the text of JSX or a PHP page, which would show a `//` comment. */
const takesNothingAbove = (text: string, line: Line, form: string): boolean =>
  /[\\`]\r?\n$/.test(text.slice(Math.max(0, line.start - 3), line.start)) ||
  (line.start === 0 && /^(?:#!|<\?)/.test(line.text)) ||
  (form === '// …' && /^\s*\{|^[^"'`]*(?:<\/?[a-z]|:\/\/)/i.test(line.text) && !/^\s*\/\//.test(line.text));

/** Adds a comment that ignores the URL's line. Undefined unless there is a place for one where it surely changes nothing else. */
export function ignoreCommentEdit(document: UrlDocument, { span, usage }: LocatedUrl): Edit | undefined {
  const { text, context, file, syntax } = document;
  const start = lineStart(text, '\n', span.start);
  const line = { start, text: text.slice(start, start + LIMITS.context).split(/\r?\n/, 1)[0] };
  if (usage === 'record' || syntax instanceof TableSyntax || line.text.length === LIMITS.context) return undefined;
  if (context.family === 'markdown') return inMarkdown(document, line);
  if (context.family === 'plain') return usage === 'link' ? insertion(start + line.text.length, ` # ${IGNORE_COMMENT}`) : undefined;
  const form = commentFormOf(context.family, file.languageId);
  return form && !takesNothingAbove(text, line, form) && context.isBetweenTokens(start) ? above(line, form) : undefined;
}

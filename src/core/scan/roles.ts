import type { Role } from '../vocabulary/role';
import { matchesAt } from '../text/sticky';
import type { FoundUrl } from './syntax';

const anyOf = (patterns: readonly RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));
const before = (patterns: readonly RegExp[]): RegExp => new RegExp(`(?<=${anyOf(patterns).source})`, 'iy');

/** `{id}`, `${id}` and `{{ id }}`, but not JSON in a query. */
const BRACES = /\{(?!["']|%22|&quot;)[^{}]{0,200}\}|\{[{%]|[$#]\{/;

const TEMPLATE = anyOf([
  BRACES,
  // `$HOST`, but not OData's `?$filter=` or `/$metadata`
  /\$(?!(?:metadata|batch|count|value|ref)\b)(?:[A-Za-z_]\w{0,60}\b(?!=)|[(\d@*])/,
  /<[^<>]{1,200}>|\\\(|%[A-Z_]{3,40}%|__[A-Z_]{2,40}__|@[A-Z_]{3,40}@/,
  // printf and strftime verbs that are not also escapes
  /%(?![0-9A-Fa-f]{2})(?:\(\w+\)|\d\$|\[\d\]|[-+#]?\d?(?:\.\d)?l{0,2})[sdvqiuwxfrjYmHMS@%](?![a-z]{2})|%0\dd(?![a-z])/,
  // left out by the writer
  /…|[/=?]\.\.\.(?:[/&]|$)|\.\.\.$/,
]);

const PLACEHOLDER_AUTHORITY = anyOf([
  /:(?:[\w-]*[Pp]ort[\w-]*|[A-Z_]+|\d*[xn]+)$|^(?!localhost)[\w-]+:[a-z]+$/,
  /(?:^|@)[A-Z]+(?:[_-][A-Z]+)*(?::\d+)?$|YOUR|[A-Z]_[A-Z]/,
  /(?:^|[.@])(?:[xX]{1,3}|[nN]{1,3}|[yYzZ])\.\d+(?::\d+)?$|\d\.(?:[xX]{1,3}|[nN]{1,3})\b/,
  /\[(?![0-9A-Fa-f]*:[0-9A-Fa-f]*:)|\.\.\./,
]);

const PATTERN = anyOf([
  /\\[.?+*]|\\[dwsDWS](?:[+*{]|$)|\.[*+](?:[?$)/]|$)|\(\?[:<!=P]|\[\^|\][+*]|\)[?*+](?:[/$(\\.]|$)|\([\w.-]+\|[\w.|-]+\)/,
  // escapes that the file's own syntax does not explain
  /^[\w+]+(?:\\:|:\\)/,
  // wildcards
  /^[^/]*\/\/[^/]{0,200}\*|\/\*{1,2}(?:\.\w+)?$|\/\*\*\//,
]);

/** Between a name and the URL: its quote, and the URLs that come earlier in its list. */
const ITEMS = /(?:(?:[\s"'`,[]|-(?= )){1,80}(?=\w+:\/\/)[^\s"'`,[]{1,200}){0,20}(?:[\s"'`,[]|-(?= )){0,80}/.source;
const valueOf = (name: RegExp): RegExp => new RegExp(`(?:${name.source})["']?\\s{0,20}(?:[:=>]|:=|=>)${ITEMS}`);
const argumentOf = (name: RegExp): RegExp => new RegExp(`(?:${name.source})\\s?\\({1,2}(?:[^()\\n]{0,80},)?\\s{0,40}[a-z@]?["'\`]`);

const BEFORE_PATTERN = before([
  /\^\(?|\bs[|#,@!~/]|(?:^|[\s=(,:~!])\/\(?|%r[{(!|]/,
  argumentOf(/regexp?|\bre\.\w{3,9}|compile|\bmatch(?:es|all)?|preg_\w{5,7}/),
  /\b(?:e?grep|sed|rg)(?: +-\w+){0,4} +["']/,
]);

const BEFORE_FORMAT = before([argumentOf(/printf|errorf|fatalf|logf|format\w{0,8}/)]);
const AFTER_FORMAT = /["']\s{0,40}(?:%\s|%\(|\.format(?:ted)?\()/y;

const BEFORE_PREFIX = before([
  argumentOf(/(?:starts|ends)_?with|(?:has|trim|strip|remove)_?prefix|index_?of|includes|contains|replace\w{0,5}|split|strn?cmp|strpos/),
  /(?:prefix\w{0,8}["']?\s{0,4}[:=]|\blike)\s{0,4}["'`]/,
]);
const AFTER_PREFIX =
  /[.:?]?\\?["'`]\s{0,40}(?:\+|\.\s{0,4}[$'"]|\.\s+\w|\.\.|\|\|\s?[^\s'"]|[&~]\s|<>|<<|\.concat\(|in\s[\w.]+:)|"\s{1,80}[fr]?"(?!\w+:\/\/)|["']\$/y;

const BEFORE_IDENTIFIER = before([
  valueOf(
    /xmlns(?::[\w.-]{1,40})?|namespace(?:_?ur[il])?|(?:\b|_)ns|schemaLocation|itemtype|vocab|\balgorithm|rdf:(?:about|resource|datatype)/,
  ),
  valueOf(/\$(?:schema|id|ref|vocabulary)|@(?:context|id|type)/),
  valueOf(/(?:redirect|callback)[_.-]?ur[il]s?|issuer(?:[_.-]?ur[il])?|audiences?|\b(?:iss|aud)|entity_?id/),
  /<!(?:doctype|entity|notation)\s[^<>]{0,300}|@namespace\s[^;\n]{0,60}|(?:@prefix|^prefix|\nprefix)\s[^<\n]{0,40}<|@base\s{1,4}</,
  argumentOf(/(?:element|attribute|name)ns|equals?\w{0,10}|\b(?:assert|expect|test)\w{0,20}|\.toBe|normali[sz]e\w{0,4}/),
  /(?:[=!]==?|\bcase)\s{0,4}["'`]/,
]);
const AFTER_IDENTIFIER = /["'`]\s{0,4}(?:[=!]=|\.equals)/y;
const WELL_KNOWN_NAMESPACE =
  /^http:\/\/(?:www\.w3\.org\/(?:\d{4}\/|XML\/|ns\/)|schemas\.(?:xmlsoap|openxmlformats|microsoft|android)\.|purl\.org\/|ns\.adobe\.com\/)/i;

/** A password may hold anything, even `#` and `/`, so it is no evidence unless it is itself a placeholder. */
const PASSWORD = /(?<=^[^/]{0,64}\/\/[^/?#:@]{0,200}:)(?![$<%{]|(?:port|PORT|\d+)\/)[^@{]{1,200}(?=@[\w[${<])/;

const authorityOf = (value: string): string => /\/\/([^/?#]{0,300})/.exec(value)?.[1] ?? '';

/** Whether the code adds to the string that ends at `end`. */
export const isConcatenated = (text: string, end: number): boolean => matchesAt(AFTER_PREFIX, text, end);

export function roleOf(text: string, { start, end, value: written, kind }: FoundUrl): Role | undefined {
  // An entry of a list is a URL that somebody really uses, however odd it looks.
  if (kind !== 'text' && kind !== 'literal') return written.includes('{') && BRACES.test(written) ? 'template' : undefined;
  const value = written.includes('@') ? written.replace(PASSWORD, '') : written;
  if (matchesAt(BEFORE_PATTERN, text, start) || PATTERN.test(value)) return 'pattern';
  const isFormat = value.includes('%') && (matchesAt(BEFORE_FORMAT, text, start) || matchesAt(AFTER_FORMAT, text, end));
  if (isFormat || TEMPLATE.test(value) || PLACEHOLDER_AUTHORITY.test(authorityOf(value))) return 'template';
  const isUnfinished = kind === 'literal' && /["'`]/.test(text.charAt(end)) && /:$|\/\/[^/]*[.@]$/.test(value);
  if (isUnfinished || matchesAt(AFTER_PREFIX, text, end) || matchesAt(BEFORE_PREFIX, text, start)) return 'prefix';
  const isName = WELL_KNOWN_NAMESPACE.test(value) || matchesAt(BEFORE_IDENTIFIER, text, start) || matchesAt(AFTER_IDENTIFIER, text, end);
  return isName ? 'identifier' : undefined;
}

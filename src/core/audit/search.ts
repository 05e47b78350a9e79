import type * as Re2 from 're2js';
import type { Job } from '../text/job';
import { re2 } from '../libraries';
import type { Span } from '../text/span';
import type { ParsedUrl } from '../url/parsed-url';
import { formDecode, percentDecode } from '../url/percent';
import { type KeyValue, PairColumn } from './facets/pair-column';
import type { Search } from '../vocabulary/audit-filter';
import { LIMITS } from '../limits';
import { UserError } from '../user-error';
import { maskedTextOf } from './masking';
import { requiredText } from './required-text';
import type { Table } from './store/table';

/** The key is the group's number. */
export interface Capture extends KeyValue, Span {}

function compile({ text, matchCase }: Search): Re2.RE2JS {
  const { RE2JS } = re2();
  let pattern: Re2.RE2JS;
  try {
    pattern = RE2JS.compile(text, matchCase ? 0 : RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const cause = /\(\?<?[=!]|\\[1-9]/.test(text) ? 'lookarounds and backreferences are not supported' : (error as Error).message;
    throw new UserError(`The pattern is not valid: ${cause.replace('error parsing regexp: ', '')}.`);
  }
  if (pattern.programSize() > LIMITS.patternSize) throw new UserError('The pattern is too large. Use smaller repeat counts.');
  return pattern;
}

/** One search of one table. It remembers its result, so that the conditions around it can change at no cost. */
export class Searcher {
  /** Each capture group's name, or else its number. */
  readonly groups: readonly string[];
  readonly captures: PairColumn<Capture>;
  /** URLs that were too long for this pattern. */
  unsearched = 0;
  /** The cost of trying one URL, in parses. */
  readonly weight: number;
  private readonly pattern: Re2.RE2JS | undefined;
  /** The text, or what every match of the pattern holds, as a built-in pattern: the quickest way to ignore case. */
  private readonly literal: RegExp;
  /** Of one character of a URL, at worst. A step of the built-in engine is some fifty times cheaper. */
  private readonly steps: number;
  private found: Uint32Array | undefined;

  constructor(
    private readonly table: Table,
    readonly search: Search,
  ) {
    if (search.text.length > LIMITS.searchLength) throw new UserError(`A search can have up to ${LIMITS.searchLength} characters.`);
    const pattern = (this.pattern = search.isRegex ? compile(search) : undefined);
    const names = new Map(Object.entries(pattern?.namedGroups() ?? {}).map(([name, group]) => [group, name]));
    this.groups = Array.from({ length: pattern?.groupCount() ?? 0 }, (_, index) => names.get(index + 1) ?? String(index + 1));
    this.literal = pattern
      ? requiredText(search.text)
      : new RegExp(search.text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'), search.matchCase ? '' : 'i');
    this.steps = pattern?.programSize() ?? search.text.length / 50;
    this.weight = pattern?.programSize() ?? 1;
    this.captures = new PairColumn(table, {
      weight: this.weight,
      pairs: (url) => this.capturesOf(url),
      masked: (url, capture) => ({ key: capture.key, value: maskedTextOf(url).text(capture) }),
    });
  }

  *rows(): Job<Uint32Array> {
    if (this.found) return this.found;
    const found = new Uint32Array(this.table.size);
    let count = 0;
    let unsearched = 0;
    const visit = (row: number): void => {
      const text = this.textAt(row);
      if (text === undefined) return;
      if (this.isTooLong(text.length)) unsearched++;
      else if (this.holdsLiteral(text) && (this.pattern?.test(text) ?? true)) found[count++] = row;
    };
    yield* this.table.each(this.table.rows, visit, this.weight);
    this.unsearched = unsearched;
    return (this.found = found.slice(0, count));
  }

  /** Of the first match, for the groups that took part in it. */
  capturesOf(url: ParsedUrl): Capture[] {
    const span = this.groups.length > 0 && this.spanIn(url);
    if (!span || this.isTooLong(span.end - span.start)) return [];
    const matcher = this.pattern?.matcher(url.input.slice(span.start, span.end));
    if (!matcher?.find()) return [];
    return this.groups.flatMap((_, index) => {
      const value = matcher.group(index + 1);
      const start = span.start + matcher.start(index + 1);
      return value === null ? [] : { key: String(index + 1), value, start, end: start + value.length };
    });
  }

  private isTooLong(length: number): boolean {
    return length * this.steps > LIMITS.patternSteps;
  }

  private spanIn(url: ParsedUrl): Span | undefined {
    const { within = 'url' } = this.search;
    return within === 'url' ? { start: 0, end: url.input.length } : url.spans[within];
  }

  private textAt(row: number): string | undefined {
    const text = this.table.text(row);
    if ((this.search.within ?? 'url') === 'url') return text;
    // A text that is not in the URL is in none of its components, which saves the parse.
    const url = this.isTooLong(text.length) || this.holdsLiteral(text) ? this.table.located(row)?.url : undefined;
    const span = url && this.spanIn(url);
    return span && text.slice(span.start, span.end);
  }

  private holdsLiteral(text: string): boolean {
    const { literal } = this;
    if (literal.test(text)) return true;
    if (this.pattern) return false;
    return (text.includes('%') && literal.test(percentDecode(text))) || (this.search.text.includes(' ') && literal.test(formDecode(text)));
  }
}

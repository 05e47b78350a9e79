import type { RE2JS } from 're2js';
import { re2 } from '../../libraries';
import { indexOrEnd } from '../../text/sticky';
import { canonicalPath } from '../../url/sameness';

export interface Placeholder {
  readonly name: string;
  /** A regular expression with one group. */
  readonly expression: string;
}

/** Takes the rest of the path, whatever it is. */
export const REST = '(.*)';
export const SEGMENT = '([^/]+?)';

/** A path with placeholders. Its expressions come from a user's file, so they run in RE2, which takes linear time. */
export class PathPattern {
  readonly literals: readonly string[];
  readonly names: readonly string[];
  /** Whether it takes every path that begins with its first literal. */
  readonly isPrefix: boolean;
  private readonly expressions: readonly string[];
  /** Whether each placeholder takes a whole segment or all the rest, which needs no expression. */
  private readonly isPlain: boolean;
  private compiled: RE2JS | undefined;

  /** Literals and placeholders in turn, with a literal at each end. */
  constructor(parts: readonly (string | Placeholder)[]) {
    const placeholders = parts.filter((part) => typeof part !== 'string');
    this.literals = parts.filter((part) => typeof part === 'string').map(canonicalPath);
    this.names = placeholders.map(({ name }) => name);
    this.expressions = placeholders.map(({ expression }) => expression);
    this.isPlain = this.expressions.every((expression, index) => {
      const isAtEnd = index === placeholders.length - 1 && this.literals[index + 1] === '';
      return expression === REST ? isAtEnd : expression === SEGMENT && (isAtEnd || this.literals[index + 1].startsWith('/'));
    });
    this.isPrefix = this.isPlain && this.expressions[0] === REST;
  }

  get isValid(): boolean {
    try {
      return this.isPlain || this.expression.groupCount() === this.names.length;
    } catch {
      return false;
    }
  }

  /** The value of each of `names`, if the path matches. */
  match(path: string): string[] | undefined {
    if (!path.startsWith(this.literals[0])) return undefined;
    if (this.isPlain) return this.matchSegments(path);
    const matcher = this.expression.matcher(path);
    return matcher.matches() ? this.names.map((_, index) => matcher.group(index + 1) ?? '') : undefined;
  }

  private matchSegments(path: string): string[] | undefined {
    const values: string[] = [];
    let start = this.literals[0].length;
    for (const expression of this.expressions) {
      const end = expression === REST ? path.length : indexOrEnd(path, '/', start);
      const literal = this.literals[values.push(path.slice(start, end))];
      if ((end === start && expression === SEGMENT) || !path.startsWith(literal, end)) return undefined;
      start = end + literal.length;
    }
    return start === path.length ? values : undefined;
  }

  private get expression(): RE2JS {
    const sourceOf = (literal: string, index: number): string => re2().RE2JS.quote(literal) + (this.expressions.at(index) ?? '');
    return (this.compiled ??= re2().RE2JS.compile(this.literals.map(sourceOf).join('')));
  }
}

/** For a source in a syntax that is not understood: all that it might match. */
export const anyPathAfter = (prefix: string): PathPattern => new PathPattern([prefix, { name: '', expression: REST }, '']);

/** Splits off a scheme and host, whose colons are no placeholders. */
export function splitOrigin(source: string): [origin: string, rest: string] {
  const origin = /^https?:\/\/[^/?#]*/i.exec(source)?.[0] ?? '';
  return [origin, source.slice(origin.length)];
}

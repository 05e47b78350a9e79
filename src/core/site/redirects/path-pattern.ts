import type { RE2JS } from 're2js';
import { re2 } from '../../libraries';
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
  private readonly source: string;
  private compiled: RE2JS | undefined;

  /** Literals and placeholders in turn, with a literal at each end. */
  constructor(parts: readonly (string | Placeholder)[]) {
    const placeholders = parts.filter((part) => typeof part !== 'string');
    this.literals = parts.filter((part) => typeof part === 'string').map(canonicalPath);
    this.names = placeholders.map(({ name }) => name);
    this.isPrefix = placeholders.length === 1 && placeholders[0].expression === REST && this.literals[1] === '';
    this.source = this.literals
      .map((literal, index) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + (placeholders.at(index)?.expression ?? ''))
      .join('');
  }

  get isValid(): boolean {
    try {
      return this.expression.groupCount() === this.names.length;
    } catch {
      return false;
    }
  }

  /** The value of each of `names`, if the path matches. */
  match(path: string): string[] | undefined {
    if (!path.startsWith(this.literals[0])) return undefined;
    if (this.isPrefix) return [path.slice(this.literals[0].length)];
    const matcher = this.expression.matcher(path);
    return matcher.matches() ? this.names.map((_, index) => matcher.group(index + 1) ?? '') : undefined;
  }

  private get expression(): RE2JS {
    return (this.compiled ??= re2().RE2JS.compile(this.source));
  }
}

/** For a source in a syntax that is not understood: all that it might match. */
export const anyPathAfter = (prefix: string): PathPattern => new PathPattern([prefix, { name: '', expression: REST }, '']);

/** Splits off a scheme and host, whose colons are no placeholders. */
export function splitOrigin(source: string): [origin: string, rest: string] {
  const origin = /^https?:\/\/[^/?#]*/i.exec(source)?.[0] ?? '';
  return [origin, source.slice(origin.length)];
}

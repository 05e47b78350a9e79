import type { Span } from '../../../text/span';
import { execAt } from '../../../text/sticky';

/** How a string is written, or that it is a comment. */
export interface LiteralForm {
  readonly kind: 'escaped' | 'raw' | 'doubled' | 'comment' | 'jsx-text';
  /** What begins an expression in it. */
  readonly interpolation?: RegExp;
}

/** A string or a comment of a program. It spans the content alone. */
export interface Literal extends Span {
  readonly form: LiteralForm;
  readonly opener: string;
  readonly closer: string;
}

export interface LiteralRule extends LiteralForm {
  readonly opener: RegExp;
  /** By default, the quotes that the opener ends in. */
  readonly closerOf?: (opener: string) => string;
  /** Matches what may hold the closer and still not close. */
  readonly skips?: RegExp;
  /** Others end with their line, so that syntax that the rules do not know can spoil no more than that. */
  readonly isMultiline?: boolean;
}

const quotesOf = (opener: string): string => opener.replace(/^[^"'`]*/, '');

/** The first of `rules` to match wins. */
export function literalLexer(rules: readonly LiteralRule[]): (text: string) => Literal[] {
  const anyOpener = new RegExp(rules.map(({ opener }) => `(${opener.source})`).join('|'), 'g');
  const steps = rules.map(() => new Map<string, RegExp>());

  function endOf(text: string, from: number, index: number, closer: string): number {
    const { skips = /(?!)/, isMultiline } = rules[index];
    const ends = closer.replace(/[^\w\s]/g, '\\$&') + (isMultiline ? '' : '|\n');
    const step = steps[index].get(closer) ?? new RegExp(`${skips.source}|(?<end>${ends})`, 'g');
    steps[index].set(closer, step);
    let match = execAt(step, text, from);
    while (match && match.groups?.end === undefined) match = step.exec(text);
    return match?.index ?? text.length;
  }

  return (text) => {
    const literals: Literal[] = [];
    for (let from = 0, match: RegExpExecArray | null; (match = execAt(anyOpener, text, from));) {
      const [opener] = match;
      const index = match.indexOf(opener, 1) - 1;
      const form = rules[index];
      const closer = (form.closerOf ?? quotesOf)(opener);
      const start = match.index + opener.length;
      const end = endOf(text, start, index, closer);
      const isClosed = text.startsWith(closer, end);
      if (isClosed || form.kind === 'comment') literals.push({ start, end, form, opener, closer });
      from = isClosed ? end + closer.length : end;
    }
    return literals;
  };
}

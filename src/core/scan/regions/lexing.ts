import { LIMITS } from '../../limits';
import type { Lexer, Region } from './region';

/** How many characters at each end of a text are as they were. */
export interface Unchanged {
  readonly head: number;
  readonly tail: number;
}

/** The regions of one version of a text, and enough restarts to spare the next version most of the work. */
export interface Lexing {
  readonly lexer: Lexer;
  readonly length: number;
  readonly regions: readonly Region[];
  readonly restarts: readonly number[];
}

/** Lexes from a restart before the change to one after it that the earlier version had too, and keeps the rest. */
export function relexed(earlier: Lexing, text: string, { head, tail }: Unchanged): Lexing {
  const growth = text.length - earlier.length;
  // The last of these may begin a long line that reaches the change.
  const restarts = earlier.restarts.filter((offset) => offset < head - LIMITS.sampleLength).slice(0, -1);
  const from = restarts.at(-1) ?? 0;
  const later = new Set(earlier.restarts.filter((offset) => offset > earlier.length - tail + LIMITS.context));
  let rejoined = Infinity;
  const changed = earlier.lexer(text, from, (offset) => {
    if (later.has(offset - growth)) rejoined = offset - growth;
    else if (offset >= (restarts.at(-1) ?? 0) + LIMITS.block) restarts.push(offset);
    return rejoined < Infinity;
  });
  const regions = earlier.regions.filter(({ start }) => start < from).concat(changed);
  for (const { start, end, kind } of earlier.regions)
    if (start > rejoined) regions.push({ start: start + growth, end: end + growth, kind });
  for (const offset of later) if (offset >= rejoined) restarts.push(offset + growth);
  return { lexer: earlier.lexer, length: text.length, regions, restarts };
}

export const lexed = (lexer: Lexer, text: string): Lexing =>
  relexed({ lexer, length: 0, regions: [], restarts: [] }, text, { head: 0, tail: 0 });

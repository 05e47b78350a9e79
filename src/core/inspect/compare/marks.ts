import { diffChars } from 'diff';
import { LIMITS } from '../../limits';
import { minimalEdit, type Span } from '../../text/span';

export interface MarkedText {
  readonly text: string;
  /** The characters that the other side lacks. */
  readonly marks: readonly Span[];
}

export const whollyMarked = (text: string): MarkedText => ({ text, marks: [{ start: 0, end: text.length }] });

/** Texts that have little in common get one mark each, between the ends that they share. */
export function marked(a: string, b: string): { a: MarkedText; b: MarkedText } {
  const marks: [Span[], Span[]] = [[], []];
  const changes = diffChars(a, b, { maxEditLength: Math.min(LIMITS.markedDifferences, Math.max(a.length, b.length) >> 1) });
  if (changes) {
    const reached = [0, 0];
    for (const { value, added, removed } of changes) {
      for (const side of added ? [1] : removed ? [0] : [0, 1]) {
        if (added || removed) marks[side].push({ start: reached[side], end: reached[side] + value.length });
        reached[side] += value.length;
      }
    }
  } else {
    for (const { start, end, text } of minimalEdit(a, { start: 0, end: a.length }, b)) {
      if (end > start) marks[0].push({ start, end });
      if (text) marks[1].push({ start, end: start + text.length });
    }
  }
  return { a: { text: a, marks: marks[0] }, b: { text: b, marks: marks[1] } };
}

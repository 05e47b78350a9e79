import { indexOrEnd } from '../../text/sticky';
import { AMONG_ESCAPES, json } from '../dialects/code';
import type { RecordFormat } from './record-syntax';

export const HAR_ROOT = /^\s*\{(?:\s*"[^"]*"\s*:\s*"[^"]*"\s*,){0,8}\s*"log"\s*:\s*\{[^]*"(?:creator|entries)"\s*:/;

function stringEnd(text: string, start: number): number {
  let end = indexOrEnd(text, '"', start);
  while (end < text.length && /(?<!\\)(?:\\\\)*\\$/.test(text.slice(end - 8, end))) end = indexOrEnd(text, '"', end + 1);
  return end;
}

/** A browser's HTTP archive. */
export const HAR: RecordFormat = {
  columns: ['Requests'],
  opener: /"(?<="request"\s{0,8}:\s{0,8}\{[^{}]{0,400}"url"\s{0,8}:\s{0,8}")(?!data:|blob:)/g,
  fieldAt: (text, start) => ({ start, end: stringEnd(text, start), column: 0, escapes: AMONG_ESCAPES.escapes }),
  dialect: json,
};

import type { Span } from '../text/span';
import { looksGenerated } from './values';

const LONG_PIECE = /[\w-]{20,}/g;

/** The random-looking pieces of a text. */
export const possibleSecrets = (text: string): Span[] =>
  [...text.matchAll(LONG_PIECE)].flatMap(({ 0: piece, index }) =>
    looksGenerated(piece) ? [{ start: index, end: index + piece.length }] : [],
  );

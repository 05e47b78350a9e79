// Tells what a program made at random from what people write: words, names, numbers, dates and slugs.
import type { Span } from '../text/span';
import { allMatches } from './matches';

/** Shorter pieces are the ids of pages, products and videos. */
const POSSIBLE_SECRET_LENGTH = 18;
/** Where its key or its place speaks for a secret, less is enough. */
const SUSPECTED_SECRET_LENGTH = 12;
/** Words score under 0.3, even joined in camelCase. Random text of any usual alphabet scores about 0.7. */
const RANDOM_SCORE = 0.4;

const SAME_KIND = /\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
/** Letters that many languages write for one sound or one cluster count as one. */
const CONSONANT = /sch|[cgpstwz]h|[cs]z|ck|ng|st|(?<letter>[b-df-hj-np-tv-xz])\k<letter>?/g;
const HEX = /^(?=.*\d)(?:[\da-f]*[a-f][\da-f]*|[\dA-F]*[A-F][\dA-F]*)$/;
/** A UUID, or a licence key. */
const IN_GROUPS =
  /[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|\b(?=[\d-]{0,9}[A-Z])(?=[A-Z-]{0,9}\d)(?:[A-Z\d]{4}(?:-[A-Z\d]{4}){3,}|[A-Z\d]{5}(?:-[A-Z\d]{5}){3,})\b/g;
/** The characters of base64 in either alphabet, but a slash only where it is escaped, and so no part of a path. */
const RUN = /[\w+%-]{12,}/g;
/** Letters and digits, less those of `%2F` or `%252F`. */
const CHUNK = /(?<!%(?:25){0,4}\w?)[A-Za-z\d]+/g;
const BASE64_SEPARATOR = /^(?:[-_+]|%2[BF])+$/i;
/** As in base64, and not in a word or a title. */
const MIXED_CASE = /[a-z\d][A-Z]|[A-Z\d]{2}[a-z][A-Za-z\d]{0,16}[A-Z]|[A-Z]{2}[a-z]/;
const LONG_CHUNK = /[A-Za-z\d]{12}/;
/** The start of a longer text is evidence enough. */
const SAMPLE_LENGTH = 256;

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Rare letters, each consonant after the second, and a lack of vowels. */
function odditiesOfLetters(letters: string): number {
  const rare = countOf(/[jqxz]/g, letters) + countOf(/[fkvwy]/g, letters) / 3;
  return rare + countOf(/(?<=##)#/g, letters.replace(CONSONANT, '#')) + (/[aeiouy\d]/.test(letters) ? 0 : 0.5);
}

/** Signs of randomness: those of its letters, each change between digits, upper and lower case, and digits amid letters. */
function oddities(chunk: string): number {
  const stretches: string[] = chunk.match(SAME_KIND) ?? [];
  const ofLetters = stretches.reduce((sum, stretch) => sum + odditiesOfLetters(stretch.toLowerCase()), 0);
  return ofLetters + stretches.length - 1 + countOf(/\D\d+(?=\D)/g, chunk) / 2;
}

function isRandom(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (HEX.test(sample)) return true;
  const chunks: string[] = sample.match(CHUNK) ?? [];
  const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  return chunks.reduce((sum, chunk) => sum + oddities(chunk), 0) >= RANDOM_SCORE * length;
}

const isWord = (chunk: string): boolean => /^[A-Z]?[a-z]{3,}$/.test(chunk) && oddities(chunk.slice(0, SAMPLE_LENGTH)) < 1;

/** The chunks of a run that are no words, in groups that could each be one piece of base64. */
function groupsOfChunks(run: string): Span[][] {
  const groups: Span[][] = [];
  let reached = 0;
  for (const { 0: chunk, index } of allMatches(CHUNK, run)) {
    if (isWord(chunk)) continue;
    const span = { start: index, end: index + chunk.length };
    if (groups.length > 0 && BASE64_SEPARATOR.test(run.slice(reached, index))) groups[groups.length - 1].push(span);
    else groups.push([span]);
    reached = span.end;
  }
  return groups;
}

/** Only base64 has separators inside a random piece. A slug's chunks are judged one by one. */
function randomPiecesOfRun(run: string, shortest: number): Span[] {
  if (!LONG_CHUNK.test(run) && !MIXED_CASE.test(run)) return [];
  const isRandomAt = ({ start, end }: Span): boolean => end - start >= shortest && isRandom(run.slice(start, end));
  const isMixedAt = ({ start, end }: Span): boolean =>
    end - start >= 7 && /[a-z]/.test(run.slice(start, end)) && MIXED_CASE.test(run.slice(start, end));
  return groupsOfChunks(run).flatMap((chunks) => {
    const whole = { start: chunks[0].start, end: chunks[chunks.length - 1].end };
    return chunks.some(isMixedAt) && isRandomAt(whole) ? [whole] : chunks.filter(isRandomAt);
  });
}

/** The random-looking pieces of a text, which may overlap. */
export function randomPieces(text: string, shortest = POSSIBLE_SECRET_LENGTH): Span[] {
  const pieces: Span[] = [];
  for (const { 0: run, index } of allMatches(RUN, text)) {
    if (run.length < shortest || run.startsWith('xn--')) continue;
    for (const { 0: id, index: start } of allMatches(IN_GROUPS, run)) pieces.push({ start: index + start, end: index + start + id.length });
    for (const { start, end } of randomPiecesOfRun(run, shortest)) pieces.push({ start: index + start, end: index + end });
  }
  return pieces;
}

/** For a decoded value that is suspect already. A file's name, a sentence, a URL or a blockchain's address is none. */
export function looksGenerated(value: string): boolean {
  if (value.length < SUSPECTED_SECRET_LENGTH || /\s|\.[a-z]{2,4}$|^0x|:\/\//.test(value)) return false;
  const sample = value.slice(0, SAMPLE_LENGTH).replaceAll('/', '+');
  return randomPieces(sample, SUSPECTED_SECRET_LENGTH).length > 0 || (/[a-z][A-Z]/.test(sample) && isRandom(sample));
}

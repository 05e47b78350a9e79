import { textOf } from '../files/utf8';
import { LIMITS } from '../limits';
import { type Family, familyOf } from '../scan/languages';
import { isPlainList } from '../scan/list';
import { lineBreakOf } from '../text/lines';
import { Chunk } from './chunk';
import { type Reader, type Sample, shareOf } from './format';
import { FORMATS } from './formats';

/** Any other file is a document, whatever it quotes. */
const OF_RECORDS: ReadonlySet<Family> = new Set(['plain', 'log', 'csv', 'tsv', 'json', 'xml']);
const TIME_OF_DAY = /\d\d:\d\d:\d\d/;

export function sampleOf(head: Uint8Array, name: string, languageId?: string): Sample {
  const lineBreak = lineBreakOf(textOf(head, 0, LIMITS.sampleLength));
  const isWhole = head.length < LIMITS.sourceSample;
  const length = isWhole ? head.length : head.lastIndexOf(lineBreak.charCodeAt(0), LIMITS.sourceSample - 1) + 1;
  // XML may have one line break, after its declaration.
  const chunk = new Chunk(head.subarray(0, length < LIMITS.sampleLength ? LIMITS.sourceSample : length), lineBreak, isWhole);
  const text = chunk.decode(0, chunk.bytes.length);
  // The editor guesses a language for an untitled file, and a pasted list is no program.
  return { name, text, chunk, family: familyOf(name) === 'plain' && isPlainList(text) ? 'plain' : familyOf(name, languageId, text) };
}

export function detect(sample: Sample): Reader | undefined {
  for (const format of OF_RECORDS.has(sample.family) ? FORMATS : []) {
    const reader = format(sample);
    if (reader) return reader;
  }
  return undefined;
}

/** For a file that no format accounts for, if it looks like records. */
export function noticeOf({ family, chunk }: Sample): string | undefined {
  const lines = OF_RECORDS.has(family) ? chunk.firstLines(LIMITS.sampleRows).map(({ start, end }) => chunk.text.slice(start, end)) : [];
  const isRecord = (line: string): boolean =>
    (family === 'plain' && TIME_OF_DAY.test(line)) || (lines.length > 1 && /^\{\s*".*\}$/.test(line));
  return (family === 'log' && lines.length > 0) || shareOf(lines, isRecord) > 0.5
    ? 'Its format is unknown, so its lines are not read as requests. Every URL in it is counted, wherever it stands.'
    : undefined;
}

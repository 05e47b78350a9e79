// Single rows: naming one so that it outlasts a new reading, and finding it again.
import { placeOf, readRows, type RowPlace } from '../core/audit';
import { describeUrl } from '../core/inspect/details';
import type { Job } from '../core/text/job';
import type { RowDetails, ComparedSide } from '../webview/audit/protocol';
import type { InputFile, RowBookmark } from './protocol';
import type { Corpus } from './read';
import type { Shown } from './shown';

export interface FilePlace extends RowPlace {
  readonly file: InputFile;
}

export const corpusOf = ({ a, compared }: Shown, side: ComparedSide): Corpus | undefined => (side === 'a' ? a : compared?.b);

export function filePlaceOf({ audit, files }: Corpus, row: number): FilePlace {
  const place = placeOf(audit, row);
  return { ...place, file: files[place.source] };
}

export function bookmarkOf(corpus: Corpus, side: ComparedSide, row: number): RowBookmark {
  const { file, line, column } = filePlaceOf(corpus, row);
  return { side, row, uri: file.uri, line, column, text: corpus.audit.textAt(row) };
}

/** The same URL in the same file, nearest to where it was. A lone file may have been renamed. */
export function rowOf(corpus: Corpus, bookmark: RowBookmark): number | undefined {
  const { audit, files } = corpus;
  const isAsItWas =
    bookmark.row < audit.total + audit.unreadable &&
    JSON.stringify(bookmarkOf(corpus, bookmark.side, bookmark.row)) === JSON.stringify(bookmark);
  return isAsItWas
    ? bookmark.row
    : audit.rowOf(bookmark.text, files.length === 1 ? 0 : files.findIndex(({ uri }) => uri === bookmark.uri), bookmark.line);
}

export function* detailsOf({ a, selection }: Shown, row: number, reveal: boolean): Job<RowDetails> {
  const { audit } = a;
  const { file, line } = filePlaceOf(a, row);
  const fields = audit.fields.filter(({ origin }) => origin !== 'url');
  const ids = fields.map(({ id }) => id);
  const [{ values }] = yield* readRows({ ...selection, order: Uint32Array.of(row) }, 0, 1, ids);
  const subject = audit.subjectAt(row);
  return {
    place: `${file.name}:${line}`,
    details: subject && describeUrl(subject, audit.linterAt(row), { reveal }),
    fields: fields.map(({ title }, index) => ({ title, value: values[index] })).filter(({ value }) => value !== ''),
  };
}

import { groupSpans } from '../urllib/parts';
import { answering } from './reader';
import type { MaskedAnswer, TracedText } from './traced-text';
import type { ReaderReport } from './types';

/** https://www.rfc-editor.org/rfc/rfc3986#appendix-B, capturing only the five components. */
const URI_REFERENCE = /^(?:([^:/?#]+):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?/ds;
const UNDEFINED: MaskedAnswer = { real: '', shown: 'undefined' };

export interface RfcReading {
  readonly reader: ReaderReport;
  readonly scheme: MaskedAnswer;
}

export function readAsRfc3986(source: TracedText): RfcReading {
  const [scheme, authority, path, query, fragment] = groupSpans(URI_REFERENCE, source.text).map((span) =>
    span ? source.slice(span).read() : UNDEFINED,
  );
  return { scheme, reader: answering('RFC 3986 regular expression', { scheme, authority, path, query, fragment }) };
}

import { htmlparser } from '../../../libraries';
import type { Span } from '../../../text/span';

/** The value of an attribute, or a run of text. */
export interface HtmlPiece extends Span {
  readonly attribute?: string;
  readonly isQuoted?: boolean;
}

export function htmlPieces(text: string): HtmlPiece[] {
  const pieces: HtmlPiece[] = [];
  const parser = new (htmlparser().Parser)(
    {
      ontext: ({ length }) => pieces.push({ start: parser.startIndex, end: parser.startIndex + length }),
      onattribute(attribute, { length }, quote) {
        const end = parser.endIndex - (quote ? 1 : 0);
        if (length > 0) pieces.push({ start: end - length, end, attribute, isQuoted: Boolean(quote) });
      },
    },
    { decodeEntities: false },
  );
  parser.end(text);
  return pieces;
}

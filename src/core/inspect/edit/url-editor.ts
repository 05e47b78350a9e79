import { LIMITS } from '../../limits';
import { MaskedText, secretSpans } from '../../secrets';
import type { Edit, Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { percentEncode } from '../../url/percent';
import { samenessOf } from '../../url/sameness';
import { type KeptOrTyped, render } from './codec';
import type { Draft, UrlForm } from './draft';
import { EditableUrl } from './editable';
import { EditableConnection } from './editable-connection';
import { DraftProblem } from './fields';
import { Rebuilder, reparse } from './rebuild';

export type Rebuilt =
  | {
      /** Of `url.input`, in order. */
      readonly edits: Edit[];
      readonly url: ParsedUrl;
      /** The new URL with the old one's secrets masked, even if the edit took away what marked them as secrets. */
      readonly preview: ParsedUrl;
    }
  | { readonly problem: string };

/** Pieces that are kept in their old order cost no edit, so the file's own spelling of them survives. */
function editsOf(pieces: readonly KeptOrTyped[], input: string): Edit[] {
  const edits: Edit[] = [];
  let reached = 0;
  let text = '';
  const keep = ({ start, end }: Span): void => {
    if (input.slice(reached, start) !== text) edits.push({ start: reached, end: start, text });
    [reached, text] = [end, ''];
  };
  for (const piece of pieces) {
    if (typeof piece === 'string') text += piece;
    else if (piece.start >= reached && piece.start < piece.end) keep(piece);
    else text += input.slice(piece.start, piece.end);
  }
  keep({ start: input.length, end: input.length });
  return edits;
}

function withEscapedEnd(pieces: readonly KeptOrTyped[], textOf: (span: Span) => string): KeptOrTyped[] | undefined {
  const index = pieces.findLastIndex((piece) => render([piece], textOf) !== '');
  const last = pieces.at(index) ?? '';
  const punctuation = /[^\p{L}\p{N}]$/u.exec(render([last], textOf))?.[0];
  if (punctuation?.length !== 1) return undefined;
  const kept = typeof last === 'string' ? last.slice(0, -1) : { start: last.start, end: last.end - 1 };
  return [...pieces.slice(0, index), kept, percentEncode(punctuation, /[^]/g)];
}

/** A URL that is being edited. */
export class UrlEditor {
  private readonly maskedText: MaskedText;
  private readonly editable: EditableUrl;
  private readonly connection: EditableConnection | undefined;

  constructor(url: ParsedUrl, options: { readonly reveal: boolean }) {
    this.maskedText = new MaskedText(url.input, options.reveal ? [] : secretSpans(url));
    this.editable = new EditableUrl(url, (span) => this.maskedText.covers(span));
    const { connection } = this.editable.outline;
    this.connection = connection?.ownGrammar && new EditableConnection(url, connection, this.editable.isMasked);
  }

  /** Why there is no form, if so. */
  get refusal(): string | undefined {
    return this.editable.fitsForm ? undefined : `A URL with more than ${LIMITS.detailRows} parameters cannot be edited here.`;
  }

  get form(): UrlForm {
    return (this.connection ?? this.editable).form;
  }

  /** With `escapesEnd`, punctuation at the very end is escaped, if the URL is equivalent so: in prose it would be taken for the sentence's. */
  rebuild(draft: Draft, { escapesEnd = false } = {}): Rebuilt {
    const { written } = this.editable;
    const slice = ({ start, end }: Span): string => written.input.slice(start, end);
    const urlOf = (pieces: readonly KeptOrTyped[], textOf = slice): ParsedUrl => reparse(render(pieces, textOf), written, draft);
    try {
      const plain = this.connection?.pieces(draft) ?? new Rebuilder(this.editable, draft).pieces();
      const escaped = escapesEnd ? withEscapedEnd(plain, slice) : undefined;
      const pieces = escaped && samenessOf(urlOf(plain), urlOf(escaped)) === 'equivalent' ? escaped : plain;
      return { edits: editsOf(pieces, written.input), url: urlOf(pieces), preview: urlOf(pieces, (span) => this.maskedText.text(span)) };
    } catch (error) {
      if (error instanceof DraftProblem) return { problem: error.message };
      throw error;
    }
  }
}

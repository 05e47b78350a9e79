import { LIMITS } from '../../limits';
import type { MaskedText } from '../../secrets';
import { applyEdits, type Edit, type Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { InspectedUrl } from '../details/inspected-url';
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

/** A URL that is being edited. */
export class UrlEditor {
  private readonly maskedText: MaskedText;
  private readonly editable: EditableUrl;
  private readonly connection: EditableConnection | undefined;

  constructor(url: ParsedUrl, options: { readonly reveal: boolean }) {
    this.maskedText = new InspectedUrl(url, options.reveal).maskedText;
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

  rebuild(draft: Draft): Rebuilt {
    try {
      const pieces = this.connection?.pieces(draft) ?? new Rebuilder(this.editable, draft).pieces();
      const { written } = this.editable;
      const edits = editsOf(pieces, written.input);
      const preview = render(pieces, (span) => this.maskedText.text(span));
      return { edits, url: reparse(applyEdits(written.input, edits), written, draft), preview: reparse(preview, written, draft) };
    } catch (error) {
      if (error instanceof DraftProblem) return { problem: error.message };
      throw error;
    }
  }
}

import type { FileContext } from '../../scan/context';
import type { Edit } from '../../text/span';
import type { LocatedUrl } from '../located-url';
import { verifiedEdits } from '../verify';

/** Edits of the document, or a sentence that says why there are none. It never quotes the URL. */
export type Written = { readonly edits: Edit[] } | { readonly refusal: string };

export interface WriteOptions {
  /** The result need not be read as one URL, as when it is decoded for reading. */
  readonly mayEndUrl?: boolean;
}

/** The one way from edits of `located.url.input` to edits of its file. */
export function writeEdits(file: FileContext, located: LocatedUrl, edits: readonly Edit[], { mayEndUrl }: WriteOptions = {}): Written {
  if (file.usageAt(located.span) === 'record') return { refusal: 'This file is a record of what happened, so its URLs stay as they are.' };
  const written = mayEndUrl ? located.sourceEdits(edits) : verifiedEdits(located, edits);
  return written ? { edits: written } : { refusal: 'In this place, the new text would not be read as one URL.' };
}

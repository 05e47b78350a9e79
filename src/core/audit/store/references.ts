import { readReference } from '../../document/reference';
import { RowKind } from '../../sources';
import { resolvedUrl } from '../../url/loose';

/** A reference as a row: in full where the page's `<base>` or the user's gives its host, and else as it is written. */
export function resolve(reference: string, pageBase: string | undefined, userBase = ''): [kind: RowKind, text: string] {
  const base = pageBase === undefined ? userBase : resolvedUrl(pageBase, userBase).input;
  const text = readReference(reference, base || undefined)?.url.input ?? reference;
  return [/^[a-z][a-z\d+.-]*:/i.test(text) ? RowKind.Absolute : text.startsWith('//') ? RowKind.Hosted : RowKind.Reference, text];
}

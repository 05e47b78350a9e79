import type { Edit } from '../text/span';
import type { LocatedUrl } from './located-url';
import type { UrlDocument } from './url-document';

export function ignoreCommentEdit(document: UrlDocument, located: LocatedUrl): Edit | undefined {
  return undefined;
}

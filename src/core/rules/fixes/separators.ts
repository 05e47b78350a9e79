// What stands between parameters where a plain `&` should.
import type { Edit } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { queryOf, replaceMatches, textOf } from '../matches';
import type { Fix } from '../rule';

const BEFORE_PARAMETER = /\?(?=[\w.[\]-]+=)/g;
/** Text that is a URL, a path or a page's name, and so may have a query of its own. */
const ADDRESS = /^(?!utm_)[^?]*(?:\/|%2f|\.[a-z]{2,5}\?)/i;

export function strayQuestionMarks(url: ParsedUrl): Edit[] {
  if (!url.input.includes('?', url.pathEnd + 1)) return [];
  return url.queryPairs
    .filter((pair) => !ADDRESS.test(textOf(url, pair)))
    .flatMap((pair) =>
      replaceMatches(url, pair, BEFORE_PARAMETER, () => '&').map((edit) => (edit.start === pair.start ? { ...edit, text: '' } : edit)),
    );
}

export const escapedAmpersands = (url: ParsedUrl): Edit[] => replaceMatches(url, queryOf(url), /&(?:amp(?:;|%3b))+/gi, () => '&');

export const joinParameters: Fix = {
  id: 'join-parameters',
  title: 'Join the parameters with "&"',
  edits: (url) => (url.isWeb ? strayQuestionMarks(url) : []),
};

export const unescapeAmpersands: Fix = {
  id: 'unescape-ampersands',
  title: 'Replace "&amp;" with "&"',
  edits: (url) => (url.isWeb ? escapedAmpersands(url) : []),
};

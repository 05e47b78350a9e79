import { pathOf, replaceMatches, textOf } from '../matches';
import type { Fix } from '../rule';

/** The group leaves out the hex digits of escapes. */
export const UPPER_CASE = /%(?:25)*[\dA-Fa-f]{2}|(\p{Changes_When_Lowercased}+)/gu;
/** The slashes of a URL that is embedded in the path, as in a web archive's, belong to that URL. */
export const REPEATED_SLASHES = /(?<=[a-z]:)\/\/|(\/{2,})/gi;

export const addTrailingSlash: Fix = {
  id: 'add-trailing-slash',
  title: 'Add a trailing slash',
  edits(url) {
    const endsInSlashOrExtension = /(?:\/|\.[a-z][a-z\d]{1,4})$/i.test(textOf(url, pathOf(url)));
    return url.isWeb && !endsInSlashOrExtension ? [{ start: url.pathEnd, end: url.pathEnd, text: '/' }] : [];
  },
};

export const removeTrailingSlash: Fix = {
  id: 'remove-trailing-slash',
  title: 'Remove the trailing slash',
  edits(url) {
    let start = url.pathEnd;
    while (start > url.pathStart && url.input[start - 1] === '/') start--;
    return url.isWeb && start > url.pathStart && start < url.pathEnd ? [{ start, end: url.pathEnd, text: '' }] : [];
  },
};

export const lowerCasePath: Fix = {
  id: 'lower-case-path',
  title: 'Lower-case the path',
  edits: (url) => (url.isWeb ? replaceMatches(url, pathOf(url), UPPER_CASE, (letters) => letters.toLowerCase()) : []),
};

export const collapseSlashes: Fix = {
  id: 'collapse-slashes',
  title: 'Collapse repeated slashes',
  edits: (url) => (url.isWeb ? replaceMatches(url, pathOf(url), REPEATED_SLASHES, () => '/') : []),
};

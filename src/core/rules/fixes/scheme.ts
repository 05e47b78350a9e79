import { minimalEdit } from '../../text/span';
import type { Fix } from '../rule';
import { schemeTypo } from '../scheme-typos';
import { defaultPortEdits } from './host';

export const useHttps: Fix = {
  id: 'use-https',
  title: 'Use https',
  edits(url) {
    if ((url.scheme !== 'http' && url.scheme !== 'ws') || url.schemeEnd < 0) return [];
    // Port 80 does not speak TLS.
    return [...minimalEdit(url.input, { start: url.start, end: url.schemeEnd }, `${url.scheme}s`), ...defaultPortEdits(url)];
  },
};

export const useTwoSlashes: Fix = {
  id: 'use-two-slashes',
  title: 'Write two slashes after the scheme',
  edits: (url) =>
    url.isWeb && url.schemeEnd >= 0 ? minimalEdit(url.input, { start: url.schemeEnd + 1, end: url.authorityStart }, '//') : [],
};

export const addScheme: Fix = {
  id: 'add-scheme',
  title: 'Add https://',
  edits(url) {
    if (url.form !== 'schemeless' || schemeTypo(url)) return [];
    return [{ start: url.start, end: url.start, text: url.input.startsWith('//', url.start) ? 'https:' : 'https://' }];
  },
};

export const correctScheme: Fix = {
  id: 'correct-scheme',
  title: 'Correct the scheme',
  edits(url) {
    const typo = schemeTypo(url);
    return typo ? minimalEdit(url.input, typo, typo.text) : [];
  },
};

import { BAD_ESCAPE, hasNonUtf8Bytes } from '../../url/percent';
import { asMeant, brokenPassword, hasDriverProperties } from '../../url/broken-password';
import { replaceMatches, textOf } from '../matches';
import type { Fix } from '../rule';
import { ESCAPED_UNRESERVED, escapeWhole } from './characters';

/** What makes a password worth encoding. Once it is, all but unreserved characters go, since database clients are strict. */
const TROUBLE = /%(?![\da-f]{2})|[^\w.~%!$&'()*+,;=:-]/i;

/** Whether each `%` begins an escape that someone would write, as in `p%40ss#1`. Otherwise it is a character of the password. */
const isPartlyEncoded = (text: string): boolean =>
  text.search(BAD_ESCAPE) < 0 && text.search(ESCAPED_UNRESERVED) < 0 && !hasNonUtf8Bytes(text);

export const encodePassword: Fix = {
  id: 'encode-password',
  title: 'Percent-encode the password',
  edits(url) {
    const password = brokenPassword(url) ?? (hasDriverProperties(url) ? undefined : url.spans.password);
    if (!password || !TROUBLE.test(textOf(url, password))) return [];
    return replaceMatches(url, password, isPartlyEncoded(textOf(url, password)) ? /[^\w.~%-]+/g : /[^\w.~-]+/g, escapeWhole);
  },
};

export const removeCredentials: Fix = {
  id: 'remove-credentials',
  title: 'Remove the credentials',
  edits(url) {
    const { hasUserinfo, authorityStart, hostStart } = asMeant(url);
    return hasUserinfo && !hasDriverProperties(url) ? [{ start: authorityStart, end: hostStart, text: '' }] : [];
  },
};

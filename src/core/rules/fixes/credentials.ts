import { asMeant, brokenPassword } from '../broken-password';
import { replaceMatches } from '../matches';
import type { Fix } from '../rule';
import { escapeWhole } from './characters';

/** All but unreserved characters and whole escapes, since database clients are stricter than the standard. */
const UNSAFE_IN_PASSWORD = /%(?![\da-f]{2})|[^\w.~%-]+/gi;
/** What makes a password that did parse worth encoding. */
const TROUBLE_IN_PASSWORD = /%(?![\da-f]{2})|[^\w.~%!$&'()*+,;=:-]/i;

export const encodePassword: Fix = {
  id: 'encode-password',
  title: 'Percent-encode the password',
  edits(url) {
    const password = brokenPassword(url) ?? url.spans.password;
    if (!password || !TROUBLE_IN_PASSWORD.test(url.input.slice(password.start, password.end))) return [];
    return replaceMatches(url, password, UNSAFE_IN_PASSWORD, escapeWhole);
  },
};

export const removeCredentials: Fix = {
  id: 'remove-credentials',
  title: 'Remove the credentials',
  edits(url) {
    const { hasUserinfo, authorityStart, hostStart } = asMeant(url);
    return hasUserinfo ? [{ start: authorityStart, end: hostStart, text: '' }] : [];
  },
};

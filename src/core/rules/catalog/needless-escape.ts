import type { Edit } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { BAD_ESCAPE } from '../../url/percent';
import { Trait } from '../../url/traits';
import { ESCAPED_UNRESERVED } from '../fixes/characters';
import { pathOf, replaceMatches, reportSpans, textOf } from '../matches';
import type { Rule } from '../rule';

/** Some servers drop `;params` first, so `..;x` is a dot segment too. */
const OUTSIDE_DOT_SEGMENTS = new RegExp(String.raw`(?<![^/\\])(?:\.|%2e){1,2}(?![^;/\\])[^/\\]*|(${ESCAPED_UNRESERVED.source})`, 'gi');

export function decodeUnreserved(url: ParsedUrl): Edit[] {
  const path = textOf(url, pathOf(url));
  // Next to a stray `%`, decoded characters could form a new escape.
  if (!url.isWeb || path.search(ESCAPED_UNRESERVED) < 0 || path.search(BAD_ESCAPE) >= 0) return [];
  return replaceMatches(url, pathOf(url), OUTSIDE_DOT_SEGMENTS, decodeURIComponent);
}

export const needlessEscape: Rule = {
  id: 'needless-escape',
  title: 'Needless escape',
  level: 'hint',
  explanation: 'A letter, a digit and "-._~" mean the same escaped or not, so the escape only makes a second spelling of the page.',
  needs: Trait.Percent,
  webOnly: true,
  check({ url }, report) {
    reportSpans(decodeUnreserved(url), report);
  },
  message: 'This needs no percent-encoding.',
  safeFix: decodeUnreserved,
  examples: {
    reported: [['https://example.com/«%7E»ann/my%20file«%2e»pdf', 'https://example.com/~ann/my%20file.pdf']],
    accepted: ['https://example.com/a%2Fb?c=%41', 'https://example.com/a/.%2E/b', 'https://example.com/%%34%31', 's3://bucket/%41'],
  },
};

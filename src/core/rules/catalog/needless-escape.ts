import type { Edit } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { BAD_ESCAPE } from '../../url/percent';
import { Trait } from '../../url/traits';
import { ESCAPED_UNRESERVED } from '../fixes/characters';
import { pathOf, replaceMatches, reportSpans, textOf } from '../matches';
import type { Rule } from '../rule';

/** An escaped dot stays: some servers read it as part of a name, and a plain one as the start of a format. */
const NEEDLESS = new RegExp(`(?!%2e)${ESCAPED_UNRESERVED.source}`, 'gi');

export function decodeUnreserved(url: ParsedUrl): Edit[] {
  const path = textOf(url, pathOf(url));
  // Next to a stray `%`, decoded characters could form a new escape.
  if (!url.isWeb || path.search(NEEDLESS) < 0 || path.search(BAD_ESCAPE) >= 0) return [];
  return replaceMatches(url, pathOf(url), NEEDLESS, decodeURIComponent);
}

export const needlessEscape: Rule = {
  id: 'needless-escape',
  title: 'Needless escape',
  level: 'hint',
  explanation: 'A letter, a digit and "-_~" mean the same escaped or not, so the escape only makes a second spelling of the page.',
  advice: 'Write the character itself in links.',
  needs: Trait.Percent,
  webOnly: true,
  check({ url }, report) {
    reportSpans(decodeUnreserved(url), report);
  },
  message: 'This needs no percent-encoding.',
  safeStep: 'decode needless escapes',
  safeFix: decodeUnreserved,
  examples: {
    reported: [['https://example.com/«%7E»ann/my%20«%66»ile', 'https://example.com/~ann/my%20file']],
    accepted: [
      'https://example.com/a%2Fb?c=%41',
      'https://example.com/projects/my%2Eapp',
      'https://example.com/%%34%31',
      's3://bucket/%41',
    ],
  },
};

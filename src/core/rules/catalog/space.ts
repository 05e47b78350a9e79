import { Trait } from '../../url/traits';
import { encodeIllegalCharacters } from '../fixes';
import { pathOf, reportMatches } from '../matches';
import type { Rule } from '../rule';

export const space: Rule = {
  id: 'space',
  title: 'Space',
  level: 'note',
  explanation: 'A link is cut off at a space in mail and chat. In a path, "%20" turns back into one when the link is copied decoded.',
  needs: Trait.Space | Trait.Percent,
  webOnly: true,
  check({ url }, report) {
    reportMatches(url, pathOf(url), /(?: |%20)+/g, report);
    if ((url.traits & Trait.Space) !== 0) reportMatches(url, { start: url.pathEnd, end: url.end }, / +/g, report);
  },
  message: (url, { start }) =>
    url.input[start] === ' ' ? 'The URL has a space, which ends it in most text.' : 'The path has an encoded space.',
  fixes: [encodeIllegalCharacters],
  examples: {
    reported: [['https://example.com/?q=red« »shoes', 'https://example.com/?q=red%20shoes'], ['https://example.com/red«%20»shoes']],
    accepted: ['https://example.com/?q=red%20shoes+sale'],
  },
};

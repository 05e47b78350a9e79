import { Trait } from '../../url/traits';
import { encodeIllegalCharacters } from '../fixes/characters';
import { reportMatches, tailOf } from '../matches';
import type { Rule } from '../rule';

export const space: Rule = {
  id: 'space',
  title: 'Space',
  level: 'note',
  explanation: 'A link is cut off at a space in mail and chat, and some clients refuse it.',
  advice: 'Use hyphens in new addresses, and "%20" in links to existing ones.',
  needs: Trait.Space,
  webOnly: true,
  check({ url }, report) {
    reportMatches(url, tailOf(url), / +/g, report);
  },
  message: 'The URL has a space, which ends it in most text.',
  fixes: [encodeIllegalCharacters],
  examples: {
    reported: [['https://example.com/?q=red« »shoes', 'https://example.com/?q=red%20shoes']],
    accepted: ['https://example.com/red%20shoes?q=red%20shoes+sale'],
  },
};

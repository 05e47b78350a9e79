import { lowerCasePath } from '../fixes/path';
import { UPPER_CASE } from '../fixes/path';
import { pathOf, reportMatches } from '../matches';
import type { Rule } from '../rule';
import { Feature } from '../features';

export const uppercasePath: Rule = {
  id: 'uppercase-path',
  title: 'Upper-case path',
  level: 'note',
  explanation: 'Paths are case-sensitive, so links that are typed in another case give a 404 or a duplicate page.',
  advice: 'Use lower case in new addresses, and redirect other spellings to the right one.',
  needs: Feature.UpperPath,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    reportMatches(url, pathOf(url), UPPER_CASE, report);
  },
  message: 'The path has upper-case letters.',
  fixes: [lowerCasePath],
  examples: {
    reported: [['https://example.com/«B»log/«FAQ»?Q=1', 'https://example.com/blog/faq?Q=1']],
    accepted: ['https://example.com/caf%C3%A9?Q=1'],
  },
};

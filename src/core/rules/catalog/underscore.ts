import { Trait } from '../../url/traits';
import { pathOf, reportMatches } from '../matches';
import type { Rule } from '../rule';

export const underscore: Rule = {
  id: 'underscore',
  title: 'Underscore in the path',
  level: 'note',
  explanation: 'Search engines advise hyphens between words, and may read words that underscores join as one.',
  advice: 'Use hyphens in new addresses. Moving an existing page is seldom worth it.',
  needs: Trait.Underscore,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    reportMatches(url, pathOf(url), /_+/g, report);
  },
  message: 'The path has an underscore, where search engines advise a hyphen.',
  examples: {
    reported: [['https://example.com/red«_»shoes']],
    accepted: ['https://example.com/red-shoes?item_id=1'],
  },
};

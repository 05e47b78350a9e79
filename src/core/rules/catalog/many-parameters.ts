import { Trait } from '../../url/traits';
import type { Rule } from '../rule';

const MOST = 3;

export const manyParameters: Rule = {
  id: 'many-parameters',
  title: `More than ${MOST} parameters`,
  level: 'note',
  explanation: 'Every combination and order of parameters is another URL to a crawler, which then spends its time on near duplicates.',
  advice: 'Link to the plain page, name it as canonical, and keep combinations of filters from crawlers.',
  needs: Trait.Ampersand,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    if (url.queryPairs.length > MOST) report(url.pathEnd + 1, url.queryEnd);
  },
  message: (url) => `The query has ${url.queryPairs.length} parameters, which is more than ${MOST}.`,
  examples: {
    reported: [['https://example.com/?«a=1&b=2&c=3&d=4»']],
    accepted: ['https://example.com/?a=1&b=2&c=3&'],
  },
};

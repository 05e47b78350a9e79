import type { QueryPair } from '../../url/query';
import { Trait } from '../../url/traits';
import { reportPairs } from '../matches';
import { builtInClassOf } from '../../url/parameter-classes';
import type { Rule } from '../rule';

/** `s` and `q` with a number are as often an image's size and quality. */
const isSearch = (pair: QueryPair): boolean =>
  builtInClassOf(pair.key) === 'search' && pair.hasValue && (pair.key.length > 1 || !/^\d+$/.test(pair.rawValue));

export const internalSearch: Rule = {
  id: 'internal-search',
  title: 'Internal search',
  level: 'note',
  explanation: "A site's own search results are endless and thin, and are best kept from crawlers and out of sitemaps.",
  advice: 'Keep search results out of sitemaps, and disallow them in robots.txt.',
  needs: Trait.Equals,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    reportPairs(url.queryPairs, isSearch, report);
  },
  message: 'This looks like a page of search results.',
  examples: {
    reported: [['https://example.com/search?«q=shoes»&page=2'], ['https://example.com/?«s=shoes»']],
    accepted: ['https://example.com/research?id=1', 'https://example.com/a.jpg?w=640&q=75'],
  },
};

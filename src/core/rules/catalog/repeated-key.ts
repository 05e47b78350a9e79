import { Trait } from '../../url/traits';
import { reportPairs } from '../matches';
import type { Rule } from '../rule';

export const repeatedKey: Rule = {
  id: 'repeated-key',
  title: 'Repeated key',
  level: 'note',
  explanation: 'Servers take the first value, the last, or all of them. A key with "[]" asks for a list and is not reported.',
  advice: 'Send each parameter once.',
  needs: Trait.Ampersand,
  check({ url }, report) {
    if (url.queryPairs.length < 2) return;
    const seen = new Set<string>();
    reportPairs(url.queryPairs, ({ key }) => seen.size === seen.add(key).size && !key.includes('[]'), report);
  },
  message: 'This key is repeated, and servers differ in which value they take.',
  examples: {
    reported: [['https://example.com/?id=1&page=2&«id=3»']],
    accepted: ['https://example.com/?id[]=1&id[]=2', 'https://example.com/?id=1&ID=2'],
  },
};

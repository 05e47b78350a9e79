import { useTwoSlashes } from '../fixes/scheme';
import type { Rule } from '../rule';
import { Feature } from '../features';

export const schemeSlashes: Rule = {
  id: 'scheme-slashes',
  title: 'Not two slashes after the scheme',
  level: 'warning',
  explanation:
    'In a page with the same scheme, a browser reads "https:/example.com" as a path on that page\'s site. ' +
    'Browsers forgive "https:///", which is only a note. Python finds no host in either.',
  advice: 'Write two slashes after the scheme.',
  needs: Feature.OddScheme,
  webOnly: true,
  check({ url }, report) {
    if (url.authorityStart - url.schemeEnd !== '://'.length && url.schemeEnd >= 0 && url.valid) report(url.schemeEnd, url.authorityStart);
  },
  isSurelyBroken: ({ url }) => url.authorityStart - url.schemeEnd < '://'.length,
  message: 'The scheme is not followed by exactly two slashes, so some clients find no host.',
  fixes: [useTwoSlashes],
  examples: {
    reported: [
      ['https«:/»example.com/a', 'https://example.com/a'],
      ['https«:///»example.com/a', 'https://example.com/a'],
    ],
    accepted: ['file:///etc/hosts'],
  },
};

import { useTwoSlashes } from '../fixes';
import type { Rule } from '../rule';
import { Feature } from '../features';

export const schemeSlashes: Rule = {
  id: 'scheme-slashes',
  title: 'Not two slashes after the scheme',
  level: 'note',
  explanation: 'Browsers forgive "https:/" and "https:///", but Python and most other clients find no host.',
  needs: Feature.OddScheme,
  webOnly: true,
  check({ url }, report) {
    if (url.authorityStart - url.schemeEnd !== '://'.length && url.schemeEnd >= 0 && url.valid) report(url.schemeEnd, url.authorityStart);
  },
  message: 'The scheme is not followed by exactly two slashes, which only browsers forgive.',
  fixes: [useTwoSlashes],
  examples: {
    reported: [['https«:///»example.com/a', 'https://example.com/a']],
    accepted: ['file:///etc/hosts'],
  },
};

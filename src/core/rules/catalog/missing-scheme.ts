import { addScheme } from '../fixes/scheme';
import type { Rule } from '../rule';
import { Feature } from '../features';

export const missingScheme: Rule = {
  id: 'missing-scheme',
  title: 'Missing scheme',
  level: 'warning',
  explanation:
    "A link or a list's entry with no scheme is read as a relative path: a browser looks for it on the current site, and Python finds no host.",
  advice: 'Put "https://" in front.',
  needs: Feature.Invalid,
  check({ url }, report) {
    if (url.form === 'schemeless') report(url.start, url.hostEnd);
  },
  message: 'There is no scheme, so most tools read the host as part of a path.',
  fixes: [addScheme],
  examples: {
    reported: [['«example.com»/catalog', 'https://example.com/catalog']],
    accepted: ['https://example.com/catalog', '/catalog?page=2'],
  },
};

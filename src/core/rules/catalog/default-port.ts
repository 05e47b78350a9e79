import type { ParsedUrl } from '../../url/parsed-url';
import { Trait } from '../../url/traits';
import type { Rule } from '../rule';

const hasNeedlessPort = (url: ParsedUrl): boolean => url.hostEnd < url.pathStart && url.port === '';

export const defaultPort: Rule = {
  id: 'default-port',
  title: 'Default or empty port',
  level: 'hint',
  explanation: 'The URL reaches the same server without it, and text comparisons count the two spellings as two pages.',
  needs: Trait.Colon,
  webOnly: true,
  check({ url }, report) {
    if (hasNeedlessPort(url)) report(url.hostEnd, url.pathStart);
  },
  message: (url, { start, end }) =>
    end - start === 1 ? 'The empty port can be left out.' : `This is the default port of ${url.scheme}, so it can be left out.`,
  safeFix: (url) => (hasNeedlessPort(url) ? [{ start: url.hostEnd, end: url.pathStart, text: '' }] : []),
  examples: {
    reported: [
      ['https://example.com«:443»/a', 'https://example.com/a'],
      ['http://example.com«:»/a', 'http://example.com/a'],
    ],
    accepted: ['https://example.com:80/a', 'postgres://db.example:5432/app', 'http://[2001:db8::1:80]/'],
  },
};

import { Trait } from '../../url/traits';
import { defaultPortEdits, removeDefaultPort } from '../fixes/host';
import { reportSpans } from '../matches';
import type { Rule } from '../rule';

export const defaultPort: Rule = {
  id: 'default-port',
  title: 'Default port',
  level: 'hint',
  explanation:
    'A browser reaches the same server without it, and text comparisons count the two spellings as two pages. ' +
    'Other programs may have another default: for a proxy, that of curl is 1080.',
  advice: 'Leave the port out of links.',
  needs: Trait.Colon,
  webOnly: true,
  check({ url }, report) {
    reportSpans(defaultPortEdits(url), report);
  },
  message: (url) => `This is the default port of ${url.scheme}, so a link can leave it out.`,
  safeStep: 'remove the default port',
  safeFix: defaultPortEdits,
  isSafeForLinksOnly: true,
  fixes: [removeDefaultPort],
  examples: {
    reported: [['https://example.com«:443»/a', 'https://example.com/a']],
    accepted: ['https://example.com:80/a', 'postgres://db.example:5432/app', 'http://[2001:db8::1:80]/', 'http://unix:/run/app.sock'],
  },
};

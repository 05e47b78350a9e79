import { useHttps } from '../fixes';
import { isLocalHost } from '../hosts';
import type { Rule } from '../rule';
import { Sign } from '../signs';

/** Namespaces and DTDs, which are names wherever they are quoted. */
const NAME_STARTS = [
  String.raw`www\.w3\.org/(?:\d{4}/|ns/|XML/|TR/.*\.dtd$)`,
  String.raw`schemas\.[a-z]+\.(?:org|com)/|purl\.org/dc/|ns\.adobe\.com/|json-schema\.org/draft|www\.sitemaps\.org/schemas/`,
];
const WELL_KNOWN_NAME = new RegExp(`^http://(?:${NAME_STARTS.join('|')})`);

export const plainHttp: Rule = {
  id: 'plain-http',
  title: 'Plain http',
  level: 'note',
  explanation: 'Anyone on the network path can read and change the request and the answer. Local hosts and private addresses are exempt.',
  needs: Sign.PlainHttp,
  alsoFor: ['prefix'],
  check({ url }, report) {
    if (url.scheme === 'http' && !isLocalHost(url) && !WELL_KNOWN_NAME.test(url.input)) report(url.start, url.schemeEnd);
  },
  message: 'Plain http is not encrypted.',
  fixes: [useHttps],
  examples: {
    reported: [
      ['«http»://example.com/a', 'https://example.com/a'],
      ['«http»://example.com:80/a', 'https://example.com/a'],
    ],
    accepted: ['http://localhost:3000/', 'http://192.168.0.1/', 'http://[::1]/', 'http://api/health', 'http://www.w3.org/2000/svg'],
  },
};

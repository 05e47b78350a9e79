import { useHttps } from '../fixes/scheme';
import { isNamespace } from '../../vocabulary/namespaces';
import { isLocalHost } from '../hosts';
import type { Rule } from '../rule';
import { Feature } from '../features';

export const plainHttp: Rule = {
  id: 'plain-http',
  title: 'Plain http',
  level: 'note',
  explanation: 'Anyone on the network path can read and change the request and the answer. Local hosts and private addresses are exempt.',
  advice: 'Link to the https address, and redirect http to it.',
  needs: Feature.PlainHttp,
  alsoFor: ['prefix'],
  check({ url }, report) {
    if (url.scheme === 'http' && !isLocalHost(url) && !isNamespace(url.input)) report(url.start, url.schemeEnd);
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

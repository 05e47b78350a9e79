import { hostToPunycode, hostToUnicode } from '../fixes/host';
import type { Rule } from '../rule';
import { imitations } from './look-alike-host';
import { Feature } from '../features';

export const internationalHost: Rule = {
  id: 'international-host',
  title: 'International host',
  level: 'note',
  explanation: 'The host has two spellings, Unicode and Punycode. DNS, certificates and many clients know only the Punycode one.',
  advice: 'Use one spelling of the host everywhere.',
  needs: Feature.OddHost,
  webOnly: true,
  check({ url }, report) {
    if (url.unicodeHostname !== url.hostname && imitations(url).length === 0) report(url.hostStart, url.hostEnd);
  },
  message: (url) => `The host is international: ${url.unicodeHostname} is looked up as ${url.hostname}.`,
  fixes: [hostToPunycode, hostToUnicode],
  examples: {
    reported: [
      ['https://«bücher.example»/', 'https://xn--bcher-kva.example/'],
      ['https://«xn--bcher-kva.example»/', 'https://bücher.example/'],
    ],
    accepted: ['https://a--b.example/bücher'],
  },
};

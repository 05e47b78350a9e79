import { minimalEdit } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import type { Rule } from '../rule';
import { Feature } from '../features';

/** Other schemes may be names that a program looks up as written, as Kafka does with `PLAINTEXT://`. */
const hasUpperCase = (url: ParsedUrl): boolean =>
  (url.isWeb || url.scheme === 'mailto') && url.schemeEnd >= 0 && !url.input.startsWith(url.scheme, url.start);

export const uppercaseScheme: Rule = {
  id: 'uppercase-scheme',
  title: 'Upper-case scheme',
  level: 'hint',
  explanation: 'Letter case means nothing in a scheme, but code that looks for "https://" will miss this URL.',
  advice: 'Write the scheme in lower case.',
  needs: Feature.OddScheme,
  check({ url }, report) {
    if (hasUpperCase(url)) report(url.start, url.schemeEnd);
  },
  message: 'The scheme can be written in lower case.',
  safeStep: 'lower-case the scheme',
  safeFix: (url) => (hasUpperCase(url) ? minimalEdit(url.input, { start: url.start, end: url.schemeEnd }, url.scheme) : []),
  examples: {
    reported: [
      ['«HTTPS»://example.com/A', 'https://example.com/A'],
      ['«MAILTO»:Ann@example.com', 'mailto:Ann@example.com'],
    ],
    accepted: ['https://example.com/HTTP://a', 'PLAINTEXT://broker:9092', 'jdbc:TAOS://db.example/app'],
  },
};

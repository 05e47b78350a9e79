import { reportSpans } from '../matches';
import { EVERY_ROLE, type Rule } from '../rule';
import { credentialSpans, secretSpans } from '../../secrets';
import { sessionIds } from './session-id';

export const exposedToken: Rule = {
  id: 'exposed-token',
  title: 'Token or key',
  level: 'note',
  explanation: 'URLs are kept in logs, browser history and Referer headers, and whoever reads a token, key or signature there can use it.',
  advice: 'Send the secret in a header or a cookie, and replace one that was exposed.',
  inAnyGrammar: true,
  alsoFor: EVERY_ROLE,
  check({ url }, report) {
    const secrets = secretSpans(url);
    if (secrets.length === 0) return;
    // Credentials and session ids have rules of their own.
    const reportedElsewhere = new Set([...credentialSpans(url), ...sessionIds(url)].map(({ end }) => end));
    reportSpans(
      secrets.filter(({ end }) => !reportedElsewhere.has(end)),
      report,
    );
  },
  message: 'The URL holds a secret, which anyone who sees it can use.',
  examples: {
    reported: [
      ['https://example.com/v1?api_key=«fake01»&q=a'],
      ['https://example.com/login?next=%2Fcb%3Faccess_token%3D«fake01»%26a%3D1'],
      ['jdbc:sqlserver://db.example;user=ann;password=«fake»;encrypt=true'],
    ],
    accepted: ['https://example.com/?key=name&code=US&page_token=abc', 'https://example.com/?api_key=${API_KEY}'],
  },
};

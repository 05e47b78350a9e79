import type { Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { type QueryPair, splitPairs } from '../../url/query';
import { Trait } from '../../url/traits';
import { reportPairs } from '../matches';
import { builtInClassOf } from '../../url/parameter-classes';
import { EVERY_ROLE, type Rule } from '../rule';
import { isSecretPair } from '../../secrets';

const isSessionId = (pair: QueryPair): boolean => builtInClassOf(pair.key) === 'session' && isSecretPair(pair.key, pair.value);

const pathParameters = (url: ParsedUrl): QueryPair[] =>
  url.segments.flatMap(({ nameEnd, end }) => splitPairs(url.input, nameEnd + 1, end, ';'));

const candidates = (url: ParsedUrl): readonly QueryPair[] =>
  (url.pathTraits & Trait.Semicolon) === 0 ? url.queryPairs : [...pathParameters(url), ...url.queryPairs];

export const sessionIds = (url: ParsedUrl): Span[] => (url.isWeb ? candidates(url).filter(isSessionId) : []);

export const sessionId: Rule = {
  id: 'session-id',
  title: 'Session id',
  level: 'note',
  explanation: 'Whoever gets the link gets the session, and crawlers see a new page for every visit.',
  advice: 'Keep the session in a cookie.',
  needs: Trait.Equals,
  webOnly: true,
  alsoFor: EVERY_ROLE,
  check({ url }, report) {
    reportPairs(candidates(url), isSessionId, report);
  },
  message: 'The URL holds a session id, which belongs in a cookie.',
  examples: {
    reported: [['https://example.com/cart;«jsessionid=FAKE01»?a=1'], ['https://example.com/?«PHPSESSID=fake01»']],
    accepted: ['https://example.com/talks?session=keynote', 'https://example.com/story?sid=42'],
  },
};

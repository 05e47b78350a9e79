// As parse_url of redis-py reads it.
import type { ParsedUrl } from '../parsed-url';
import type { Connection } from './types';
import { readUrlShaped } from './url-shaped';
import { propertyFinder } from './values';

export function readRedis(url: ParsedUrl, words: readonly string[]): Connection {
  const name = words[0].startsWith('valkey') ? 'Valkey' : 'Redis';
  const usesTls = words.includes('rediss') || words.includes('valkeys');
  const plain = readUrlShaped(url, usesTls ? `${name} over TLS` : name);
  // redis-cli takes a lone word before the `@` for the password.
  const isLone = url.hasUserinfo && !url.spans.password && !plain.password && url.username !== 'default';
  return {
    ...plain,
    ...(isLone && { user: undefined, password: plain.user }),
    defaultPort: words.includes('sentinel') ? 26379 : 6379,
    database: propertyFinder(url.input, plain.properties)('db') ?? plain.database,
  };
}

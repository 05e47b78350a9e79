// As amqplib reads it.
import type { ParsedUrl } from '../parsed-url';
import type { Connection } from './types';
import { readUrlShaped } from './url-shaped';

export function readAmqp(url: ParsedUrl, words: readonly string[]): Connection {
  const usesTls = words.includes('amqps');
  return { ...readUrlShaped(url, usesTls ? 'AMQP over TLS' : 'AMQP'), defaultPort: usesTls ? 5671 : 5672, databaseTerm: 'Virtual host' };
}

// As mongodb-connection-string-url reads it.
import type { ParsedUrl } from '../parsed-url';
import type { Connection } from './types';
import { readUrlShaped } from './url-shaped';

export const readMongoDb = (url: ParsedUrl, words: readonly string[]): Connection => ({
  ...readUrlShaped(url, 'MongoDB'),
  usesSrvRecords: words.includes('srv'),
  misreadsAtSign: "MongoDB's drivers",
});

import type { ParsedUrl } from '../url/parsed-url';

export type SigningScheme = 's3-v4' | 's3-v2' | 'cloudfront' | 'gcs-v4' | 'gcs-v2' | 'azure-sas' | 'oauth1' | 'generic';

/** Each scheme with the lower-case query keys that mark it. */
const SCHEMES: readonly (readonly [SigningScheme, ...string[]])[] = [
  ['s3-v4', 'x-amz-signature'],
  ['gcs-v4', 'x-goog-signature'],
  ['cloudfront', 'signature', 'key-pair-id'],
  ['s3-v2', 'signature', 'awsaccesskeyid'],
  ['gcs-v2', 'signature', 'googleaccessid'],
  ['azure-sas', 'sig', 'sv'],
  ['oauth1', 'oauth_signature'],
];

/** `hdnts` and `__token__` are Akamai's. */
export const SIGNATURE_KEY = /(?:signature|hmac|(?<![a-z\d])sig|hdnts|__token__)$/i;

export function signingScheme(url: ParsedUrl): SigningScheme | undefined {
  const pairs = url.queryPairs;
  if (!pairs.some((pair) => SIGNATURE_KEY.test(pair.key) && !/^(?:true|false|)$/.test(pair.rawValue))) return undefined;
  // A URL that was copied out of HTML still has `&amp;` between its pairs.
  const keys = new Set(pairs.map((pair) => pair.key.toLowerCase().replace(/^amp;/, '')));
  return SCHEMES.find(([, ...marks]) => marks.every((key) => keys.has(key)))?.[0] ?? 'generic';
}

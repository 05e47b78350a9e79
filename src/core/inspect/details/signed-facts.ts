import { type SigningScheme, signingScheme } from '../../secrets/signed';
import type { ParsedUrl } from '../../url/parsed-url';
import { base64Text } from '../../url/base64';
import { formatDuration, formatTime, fromIso, fromSeconds } from '../../text/time';
import type { Field, PairRow, SignedFacts } from './types';

/** The decoded value of a lower-case key, or '' if there is none. */
type Get = (key: string) => string;

const AZURE_PERMISSIONS: Readonly<Partial<Record<string, string>>> = {
  r: 'read',
  a: 'add',
  c: 'create',
  w: 'write',
  d: 'delete',
  l: 'list',
  u: 'update',
  t: 'tags',
};
const AZURE_RESOURCES: ReadonlyMap<string, string> = new Map([
  ['b', 'blob'],
  ['bv', 'blob version'],
  ['bs', 'blob snapshot'],
  ['c', 'container'],
  ['d', 'directory'],
  ['f', 'file'],
  ['s', 'share'],
]);

/** A field for each value that is not empty. */
export const fieldsOf = (values: Readonly<Record<string, string>>): Field[] =>
  Object.entries(values).flatMap(([name, value]) => (value === '' ? [] : [{ name, value }]));

const timeText = (time: number | undefined): string => (time === undefined ? '' : formatTime(time));

const temporaryNote = (get: Get): string => get('x-amz-security-token') && 'temporary: the link stops working when they do';

/** Signature version 4, which Amazon and Google spell alike but for the prefix. */
function version4(get: Get, prefix: string, provider: (service: string) => string): SignedFacts {
  const [signer, , region = '', service = ''] = get(`${prefix}credential`).split('/');
  const signedAt = fromIso(get(`${prefix}date`));
  const lifetime = fromSeconds(get(`${prefix}expires`));
  return {
    provider: provider(service),
    fields: fieldsOf({
      'Signed by': signer,
      Credentials: temporaryNote(get),
      'Signed at': timeText(signedAt),
      'Valid for': lifetime === undefined ? '' : formatDuration(lifetime / 1000),
      Region: region,
      'Signed headers': get(`${prefix}signedheaders`),
    }),
    expiry: signedAt === undefined || lifetime === undefined ? undefined : signedAt + lifetime,
  };
}

function version2(get: Get, signerKey: string, provider: string): SignedFacts {
  return {
    provider,
    fields: fieldsOf({ 'Signed by': get(signerKey), Credentials: temporaryNote(get) }),
    expiry: fromSeconds(get('expires')),
  };
}

function cloudFront(get: Get): SignedFacts {
  // CloudFront writes base64's `+`, `=` and `/` as `-`, `_` and `~`.
  const policy = base64Text(get('policy').replaceAll('_', '=').replaceAll('~', '/')) ?? '';
  const condition = (name: string): string => new RegExp(`"${name}"\\s*:\\s*\\{\\s*"[^"]*"\\s*:\\s*"?([^"}\\s]*)`).exec(policy)?.[1] ?? '';
  return {
    provider: 'Amazon CloudFront',
    fields: fieldsOf({
      'Signed by': get('key-pair-id'),
      'Valid from': timeText(fromSeconds(condition('DateGreaterThan'))),
      'Only from': condition('IpAddress'),
    }),
    expiry: fromSeconds(policy ? condition('DateLessThan') : get('expires')),
  };
}

function azure(get: Get): SignedFacts {
  const ends = [fromIso(get('se')), fromIso(get('ske'))].filter((time) => time !== undefined);
  return {
    provider: 'Azure Storage (SAS)',
    fields: fieldsOf({
      'Signed by': get('skoid') ? `user ${get('skoid')}, with a delegation key` : 'the key of the storage account',
      Tenant: get('sktid'),
      'Valid from': timeText(fromIso(get('st'))),
      Allows: Array.from(get('sp'), (letter) => AZURE_PERMISSIONS[letter] ?? letter).join(', '),
      Resource: AZURE_RESOURCES.get(get('sr')) ?? get('sr'),
      'Only from': get('sip'),
      'Stored policy': get('si') && `${get('si')}, which may set the expiry`,
    }),
    expiry: ends.length > 0 ? Math.min(...ends) : undefined,
  };
}

const READERS: Readonly<Partial<Record<SigningScheme, (get: Get) => SignedFacts>>> = {
  's3-v4': (get) => version4(get, 'x-amz-', (service) => (service === 's3' || service === '' ? 'Amazon S3' : `AWS (${service})`)),
  's3-v2': (get) => version2(get, 'awsaccesskeyid', 'Amazon S3'),
  'gcs-v4': (get) => version4(get, 'x-goog-', () => 'Google Cloud Storage'),
  'gcs-v2': (get) => version2(get, 'googleaccessid', 'Google Cloud Storage'),
  cloudfront: cloudFront,
  'azure-sas': azure,
};

/** Read from the rows, so what is masked there is masked here. */
export function signedFacts(url: ParsedUrl, query: readonly PairRow[]): SignedFacts | undefined {
  const scheme = signingScheme(url);
  const get: Get = (key) => query.find((pair) => pair.key.toLowerCase().replace(/^amp;/, '') === key)?.decoded ?? '';
  return scheme && READERS[scheme]?.(get);
}

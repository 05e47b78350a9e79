import { masked } from '../../secrets';
import { policyCondition, signedExpiry, signingKeyOf, type SigningScheme, signingScheme } from '../../secrets/signed';
import { formatLifetime, fromIso, fromSeconds } from '../../text/time';
import type { ParsedUrl } from '../../url/parsed-url';
import { azureFacts } from './azure-facts';
import { fieldsOf, type QueryLookup, type SignerFacts, timeText } from './facts';
import type { PairRow, SignedFacts } from './types';

const LONGEST_HOST = 253;

/** By the name that a signature's scope or an endpoint gives. */
const AWS_SERVICES: ReadonlyMap<string, string> = new Map([
  ['s3', 'Amazon S3'],
  ['sqs', 'Amazon SQS'],
  ['queue', 'Amazon SQS'],
  ['sns', 'Amazon SNS'],
  ['execute-api', 'Amazon API Gateway'],
]);

const temporaryNote = (get: QueryLookup): string =>
  (get('x-amz-security-token') || get('securitytoken')) && 'temporary: the link stops working when they do';

/** S3 signs objects, while the query APIs of other services sign an `Action`. */
function awsService(get: QueryLookup, host: string): string {
  const scope = get('x-amz-credential').split('/').at(3);
  if (!scope && !get('action') && !get('signatureversion') && !/(?:^sqs\.[\w-]+|\bqueue)\.amazonaws\.com$/.test(host)) return 'Amazon S3';
  const service = scope ?? /([a-z][a-z\d-]*)\.(?:[a-z]{2}(?:-[a-z]+)+-\d\.)?amazonaws\.com(?:\.cn)?$/.exec(host)?.[1];
  return service ? (AWS_SERVICES.get(service) ?? `AWS (${service})`) : 'AWS';
}

/** Signature version 4, which Amazon and Google spell alike but for the prefix. */
function version4(get: QueryLookup, prefix: string): SignerFacts[1] {
  const [signer, , region = ''] = get(`${prefix}credential`).split('/');
  const lifetime = fromSeconds(get(`${prefix}expires`));
  return {
    'Signed by': signer,
    Credentials: temporaryNote(get),
    'Signed at': timeText(fromIso(get(`${prefix}date`))),
    'Valid for': lifetime === undefined ? '' : formatLifetime(lifetime / 1000),
    Region: region,
    'Signed headers': get(`${prefix}signedheaders`),
  };
}

const READERS: Readonly<Record<SigningScheme, (get: QueryLookup, host: string) => SignerFacts>> = {
  'aws-v4': (get, host) => [awsService(get, host), version4(get, 'x-amz-')],
  'aws-v2': (get, host) => [awsService(get, host), { 'Signed by': get('awsaccesskeyid'), Credentials: temporaryNote(get) }],
  'gcs-v4': (get) => ['Google Cloud Storage', version4(get, 'x-goog-')],
  'gcs-v2': (get) => ['Google Cloud Storage', { 'Signed by': get('googleaccessid') }],
  cloudfront: (get) => [
    'Amazon CloudFront',
    {
      'Signed by': get('key-pair-id'),
      'Valid from': timeText(fromSeconds(policyCondition(get('policy'), 'DateGreaterThan'))),
      'Only from': policyCondition(get('policy'), 'IpAddress'),
    },
  ],
  'azure-sas': azureFacts,
  oauth1: (get) => ['OAuth 1.0', { 'Signed by': get('oauth_consumer_key'), 'Signed at': timeText(fromSeconds(get('oauth_timestamp'))) }],
  generic: (_, host) => [host || 'its server', {}],
};

/** Read from the rows, so what is masked there is masked here. */
export function signedFacts(url: ParsedUrl, query: readonly PairRow[]): SignedFacts | undefined {
  const scheme = signingScheme(url);
  if (!scheme) return undefined;
  const get: QueryLookup = (key) => query.find((pair) => signingKeyOf(pair.key) === key)?.decoded ?? '';
  const [provider, facts] = READERS[scheme](get, url.hostname.length > LONGEST_HOST ? '' : masked(url.hostname, 'screen'));
  const expiry = signedExpiry(url);
  return scheme === 'generic' && expiry === undefined ? undefined : { provider, fields: fieldsOf(facts), expiry };
}

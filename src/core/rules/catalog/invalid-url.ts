import { ERROR_CAUSES, type ValidationError } from '../../url/errors';
import type { ParsedUrl } from '../../url/parsed-url';
import { assumedPort } from '../../url/schemes';
import { INVISIBLE } from '../invisible';
import { textOf } from '../matches';
import type { Rule } from '../rule';
import { Feature } from '../features';

/** Other schemes have their own grammars: lists of hosts, `host:path`, driver properties, sockets, names that are no hosts. */
function isClearForOtherScheme(url: ParsedUrl, { name }: ValidationError): boolean {
  const hostAndPort = url.input.slice(url.hostStart, url.pathStart);
  if (url.form === 'jdbc' || /[,;(%]/.test(hostAndPort)) return false;
  const isNetworkScheme = assumedPort(url.scheme.split('+', 1)[0]) !== undefined;
  if (name === 'port-out-of-range') return isNetworkScheme || /^localhost:|\./.test(hostAndPort);
  return isNetworkScheme && (name === 'port-invalid' ? !/ssh|git|sftp/.test(url.scheme) : name.includes('IPv6'));
}

/** Undefined also where the cause is a missing scheme or an invisible character, which have rules of their own. */
function causeOfFailure(url: ParsedUrl): ValidationError | undefined {
  if (url.valid) return undefined;
  const failure =
    url.form === 'schemeless' ? url.errors.find(({ fatal, name }) => fatal && name !== 'missing-scheme-non-relative-URL') : url.failure;
  if (!failure || !(url.isSpecial || url.scheme === '' || isClearForOtherScheme(url, failure))) return undefined;
  return [...textOf(url, failure).matchAll(INVISIBLE)].some((match) => match[1]) ? undefined : failure;
}

export const invalidUrl: Rule = {
  id: 'invalid-url',
  title: 'Invalid URL',
  level: 'warning',
  explanation: 'Browsers refuse it, and "new URL()" throws. Schemes with a grammar of their own are reported only in clear cases.',
  advice: 'Correct or remove the links.',
  needs: Feature.Invalid,
  check({ url }, report) {
    const failure = causeOfFailure(url);
    if (!failure) return;
    if (failure.start < failure.end) report(failure.start, failure.end);
    else report(url.start, url.pathStart);
  },
  message: (url) => `Invalid URL: ${ERROR_CAUSES[causeOfFailure(url)?.name ?? 'domain-to-ASCII']}.`,
  examples: {
    reported: [
      ['https://example.com:«80a»/'],
      ['http://192.168.1.«256»/'],
      ['https://exa« »mple.com/'],
      ['«https://»?q=1'],
      ['postgres://db.example:«543210»/app'],
    ],
    accepted: [
      'mongodb://a:1,b:2/db',
      'jdbc:sqlserver://db.example:1433;databaseName=app',
      'git+ssh://git@example.com:team/x',
      'webpack://pkg:name/./src/a.js',
      's3://arn:aws:s3:us-east-1:123456789012:accesspoint/a',
      'postgresql://ann@/app?host=/run/postgresql',
    ],
  },
};

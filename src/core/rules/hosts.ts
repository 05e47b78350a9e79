import { domainToAscii } from '../url/domain';
import type { ParsedUrl } from '../url/parsed-url';
import { asMeant } from '../url/broken-password';

const LOCAL_NAME = /^[^.]*\.?$|\.(?:localhost|local|localdomain|internal|lan|home|corp|test|home\.arpa|svc|onion)\.?$/;
/** Unspecified, private, loopback, link-local and carrier-grade ranges. */
const PRIVATE_IPV4 = /^(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
const PRIVATE_IPV6 = /^\[(?:::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:|::ffff:(?:7f[\da-f]{2}|a[\da-f]{2}|c0a8|ac1[\da-f]):)/;

/** Whether requests to it stay on the machine or inside a private network. */
export function isLocalHost(url: ParsedUrl): boolean {
  const { hostKind } = url;
  return (hostKind === 'ipv4' ? PRIVATE_IPV4 : hostKind === 'ipv6' ? PRIVATE_IPV6 : LOCAL_NAME).test(url.hostname);
}

/** A name as people write it: perhaps with a scheme, a wildcard, a port or a path. */
const HOST_NAME = /^(?:[a-z][\w+.-]*:\/\/)?(?:\*?\.)?(\[[^\]]*\]|[^:/]*?)\.?(?::(\d+))?(?:\/.*)?$/i;

/** Each name also covers its subdomains, in whichever letter case or form it is written. One with a port covers only that port. */
export function hostMatcher(names: readonly string[]): (url: ParsedUrl) => boolean {
  const hosts = names.flatMap((name) => {
    const [, written = '', port] = HOST_NAME.exec(name.trim()) ?? [];
    const host = domainToAscii(written);
    return host ? { suffix: `.${host}`, port: port ? Number(port) : undefined } : [];
  });
  if (hosts.length === 0) return () => false;
  return (url) => {
    const meant = asMeant(url);
    const dotted = `.${meant.hostname.toLowerCase().replace(/\.$/, '')}`;
    return hosts.some(({ suffix, port }) => dotted.endsWith(suffix) && (port === undefined || port === meant.effectivePort));
  };
}

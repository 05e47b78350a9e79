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

/** Each name also covers its subdomains, in whichever letter case or form, Unicode or Punycode, it is written. */
export function hostMatcher(names: readonly string[]): (url: ParsedUrl) => boolean {
  const hosts = names.map((name) => domainToAscii(name.trim().replace(/^\*?\.|\.$/g, '')) ?? '').filter((host) => host !== '');
  if (hosts.length === 0) return () => false;
  return (url) => {
    const hostname = asMeant(url).hostname.toLowerCase().replace(/\.$/, '');
    return hosts.some((host) => hostname.endsWith(host) && (hostname.length === host.length || hostname.at(-host.length - 1) === '.'));
  };
}

// https://url.spec.whatwg.org/#idna, and the Public Suffix List.
import { tldts, tr46 } from '../libraries';
import { LIMITS } from '../limits';

const CHECKS = { checkBidi: true, checkJoiners: true } as const;
const STRICT_CHECKS = { ...CHECKS, checkHyphens: true, useSTD3ASCIIRules: true, verifyDNSLength: true } as const;

export function domainToAscii(domain: string): string | undefined {
  if (!/[^\0-\x7f]/.test(domain)) return domain.toLowerCase();
  return domain.length > LIMITS.internationalHostLength ? undefined : (tr46().toASCII(domain, CHECKS) ?? undefined);
}

export function domainToUnicode(asciiDomain: string): string {
  if (!asciiDomain.includes('xn--') || asciiDomain.length > LIMITS.internationalHostLength) return asciiDomain;
  const { domain, error } = tr46().toUnicode(asciiDomain, CHECKS);
  return error ? asciiDomain : domain;
}

/** Whether it could be registered: no underscores, stray hyphens, bad Punycode or overlong labels. */
export const isStrictDomain = (asciiDomain: string): boolean =>
  asciiDomain.length <= LIMITS.internationalHostLength && tr46().toASCII(asciiDomain, STRICT_CHECKS) !== null;

export interface DomainParts {
  readonly subdomain: string;
  readonly registrableDomain: string;
  readonly publicSuffix: string;
}

/** Undefined for a name such as `localhost` that has no registrable domain. */
export function splitDomain(asciiDomain: string): DomainParts | undefined {
  const { subdomain, domain, publicSuffix } = tldts().parse(asciiDomain.replace(/\.$/, ''), {
    allowPrivateDomains: true,
    extractHostname: false,
  });
  return domain && publicSuffix ? { subdomain: subdomain ?? '', registrableDomain: domain, publicSuffix } : undefined;
}

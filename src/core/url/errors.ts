import type { Span } from '../text/span';

/** The standard's validation errors (https://url.spec.whatwg.org/#writing), each with its cause in plain words. */
export const ERROR_CAUSES = {
  'domain-to-ASCII': 'the host is not a valid domain name',
  'domain-percent-encoded': 'the host is percent-encoded',
  'host-invalid-code-point': 'the host has a character that no host may have',
  'IPv4-empty-part': 'the IP address ends in a dot',
  'IPv4-too-few-parts': 'the IP address has fewer than four parts',
  'IPv4-too-many-parts': 'the host ends in a number, so it must be an IP address, but it has more than four parts',
  'IPv4-non-numeric-part': 'the host ends in a number, so it must be an IP address, but this part is not a number',
  'IPv4-non-decimal-part': 'part of the IP address is octal or hexadecimal',
  'IPv4-out-of-range-part': 'part of the IP address is above 255',
  'IPv6-unclosed': 'the IPv6 address has no closing bracket',
  'IPv6-invalid-compression': 'the IPv6 address begins with a single colon',
  'IPv6-too-many-pieces': 'the IPv6 address has more than eight pieces',
  'IPv6-multiple-compression': 'the IPv6 address has "::" twice',
  'IPv6-invalid-code-point': 'the IPv6 address has something other than pieces of up to four hex digits',
  'IPv6-too-few-pieces': 'the IPv6 address has fewer than eight pieces and no "::"',
  'IPv6-piece-leading-zero': 'a piece of the IPv6 address has a leading zero',
  'IPv4-in-IPv6-too-many-pieces': 'the IPv6 address has more than six pieces before its IPv4 part',
  'IPv4-in-IPv6-invalid-code-point': 'the IPv4 part of the IPv6 address is not four plain numbers',
  'IPv4-in-IPv6-out-of-range-part': 'the IPv4 part of the IPv6 address has a number above 255',
  'IPv4-in-IPv6-too-few-parts': 'the IPv4 part of the IPv6 address has fewer than four numbers',
  'invalid-URL-unit': 'this character must be percent-encoded',
  'special-scheme-missing-following-solidus': 'the scheme is not followed by exactly two slashes',
  'missing-scheme-non-relative-URL': 'there is no scheme, and no base to resolve against',
  'invalid-reverse-solidus': 'a backslash stands for a slash',
  'invalid-credentials': 'the URL holds credentials',
  'host-missing': 'there is no host',
  'port-out-of-range': 'the port is above 65535',
  'port-invalid': 'the port is not a number',
  'file-invalid-Windows-drive-letter': 'a relative file URL begins with a drive letter',
  'file-invalid-Windows-drive-letter-host': 'a drive letter stands where the host belongs',
} as const;

export type ErrorName = keyof typeof ERROR_CAUSES;

export interface ValidationError extends Span {
  readonly name: ErrorName;
  /** Whether it makes the URL invalid. */
  readonly fatal: boolean;
}

export type ReportError = (name: ErrorName, start: number, end: number, fatal: boolean) => void;

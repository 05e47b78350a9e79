import type { Span } from '../text/span';
import { indexOrEnd } from '../text/sticky';
import { parseIpv6 } from '../url/ipv6';
import { ValueError } from './value-error';

const MAX_PORT = 65535;
const IP_FUTURE = /^v[0-9a-f]+\..+$/is;

export interface NetlocSpans {
  readonly username?: Span;
  readonly password?: Span;
  /** Without its brackets. */
  readonly hostname: Span;
  readonly port: Span;
}

export function locateInNetloc(netloc: string): NetlocSpans {
  const find = (character: string, from: number): number => indexOrEnd(netloc, character, from);
  const at = netloc.lastIndexOf('@');
  const bracket = netloc.indexOf('[', at + 1);
  const hostname = bracket < 0 ? { start: at + 1, end: find(':', at + 1) } : { start: bracket + 1, end: find(']', bracket) };
  const usernameEnd = Math.min(find(':', 0), at);
  return {
    username: at < 0 ? undefined : { start: 0, end: usernameEnd },
    password: usernameEnd < at ? { start: usernameEnd + 1, end: at } : undefined,
    hostname,
    port: { start: Math.min(find(':', hostname.end) + 1, netloc.length), end: netloc.length },
  };
}

/** The zone of an IPv6 address keeps its case, and so does whatever follows any other `%`. */
export const lowerHostname = (hostname: string): string => hostname.replace(/^[^%]+/, (name) => name.toLowerCase());

export function readPort(port: string): number {
  if (/\D/.test(port)) throw new ValueError('the port is not an integer');
  if (Number(port) > MAX_PORT) throw new ValueError(`the port is out of range 0-${MAX_PORT}`);
  return Number(port);
}

export function checkNetloc(netloc: string): void {
  if (netloc.includes('[') !== netloc.includes(']')) throw new ValueError('netloc has an unmatched square bracket');
  if (netloc.includes('[') && !hasBracketedAddress(netloc)) throw new ValueError('square brackets in netloc are not around an IPv6 host');
  if (/[/?#@:]/.test(netloc.replace(/[@:]/g, '').normalize('NFKC'))) {
    throw new ValueError('netloc has a character that NFKC normalization turns into a delimiter');
  }
}

/** A bracket anywhere in the netloc, even in the password, makes Python demand such an address. */
function hasBracketedAddress(netloc: string): boolean {
  const { start, end } = locateInNetloc(netloc).hostname;
  const isBracketed = netloc[start - 1] === '[';
  if (isBracketed && (start !== netloc.lastIndexOf('@') + 2 || /^[^:]/.test(netloc.slice(end + 1)))) return false;
  const host = netloc.slice(start, end);
  return IP_FUTURE.test(host) || parseIpv6(`[${host.replace(/^([^%]*)%[^%]+$/, '$1')}]`, () => undefined) !== undefined;
}

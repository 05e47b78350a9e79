// How IIS and CloudFront spell their values. CloudFront keeps to it when it writes JSON.
import { Escapes } from '../../scan/escapes';

/** CloudFront encodes a URL's own `%` once more. */
export const CLOUDFRONT_ESCAPES = new Escapes({ leads: '%', pattern: /%25(?=[0-9A-Fa-f]{2})/, decode: () => '%' });

export const isCloudFront = (names: readonly string[]): boolean => names.some((name) => /^x-(?:edge-|host-header)/.test(name));

/** IIS writes `+` for a space, so `; +http` becomes `;++http`. CloudFront writes `%20`, and once wrote `%2520`. */
export function w3cAgent(written: string): string {
  if (written.includes(' ')) return written;
  if (!written.includes('%2')) return written.replace(/(?<!\()\+(\+?)/g, ' $1');
  return written.replace(/%(?:25)?([2-7][0-9A-F])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

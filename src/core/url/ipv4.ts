import type { ReportError } from './errors';

/** https://url.spec.whatwg.org/#ends-in-a-number-checker, for a lower-case domain. */
export const endsInNumber = (domain: string): boolean => /(?:^|\.)(?:\d+|0x[0-9a-f]*)\.?$/.test(domain);

/** https://url.spec.whatwg.org/#ipv4-number-parser; NaN is failure. */
function parseNumber(part: string): number {
  if (/^0x[0-9a-f]*$/.test(part)) return parseInt(`0${part.slice(2)}`, 16);
  if (/^0[0-7]*$/.test(part)) return parseInt(part, 8);
  return /^[1-9]\d*$/.test(part) ? Number(part) : NaN;
}

/** https://url.spec.whatwg.org/#concept-ipv4-parser; gives the serialized address. */
export function parseIpv4(domain: string, report: ReportError): string | undefined {
  const parts = domain.split('.');
  if (parts.at(-1) === '') {
    report('IPv4-empty-part', domain.length - 1, domain.length, false);
    parts.pop();
  }
  if (parts.length < 4) report('IPv4-too-few-parts', 0, domain.length, false);
  if (parts.length > 4) {
    report('IPv4-too-many-parts', 0, domain.length, true);
    return undefined;
  }
  let address = 0;
  let start = 0;
  for (const [index, part] of parts.entries()) {
    const end = start + part.length;
    const number = parseNumber(part);
    if (Number.isNaN(number)) {
      report('IPv4-non-numeric-part', start, end, true);
      return undefined;
    }
    if (part.length > 1 && part.startsWith('0')) report('IPv4-non-decimal-part', start, end, false);
    const isLast = index === parts.length - 1;
    const overflows = number >= (isLast ? 256 ** (4 - index) : 256);
    if (number > 255) report('IPv4-out-of-range-part', start, end, overflows);
    if (overflows) return undefined;
    address += isLast ? number : number * 256 ** (3 - index);
    start = end + 1;
  }
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 0xff).join('.');
}

import { matchEnd } from '../text/sticky';
import type { ErrorName, ReportError } from './errors';

const HEX_PIECE = /[0-9a-f]{0,4}/iy;

/** The two pieces that a dotted address stands for, or the reason that it is none. */
function parseEmbeddedIpv4(text: string): number[] | ErrorName {
  const parts = text.split('.');
  if (parts.length > 4 || !parts.every((part) => /^(?:0|[1-9]\d*)$/.test(part))) return 'IPv4-in-IPv6-invalid-code-point';
  const bytes = parts.map(Number);
  if (bytes.some((byte) => byte > 255)) return 'IPv4-in-IPv6-out-of-range-part';
  if (bytes.length < 4) return 'IPv4-in-IPv6-too-few-parts';
  return [bytes[0] * 256 + bytes[1], bytes[2] * 256 + bytes[3]];
}

/** https://url.spec.whatwg.org/#concept-ipv6-serializer */
function serialize(pieces: readonly number[]): string {
  const text = pieces.map((piece) => piece.toString(16)).join(':');
  const [longest] = [...text.matchAll(/\b0(?::0)+\b/g)].sort((a, b) => b[0].length - a[0].length) as (RegExpExecArray | undefined)[];
  if (!longest) return `[${text}]`;
  return `[${text.slice(0, Math.max(0, longest.index - 1))}::${text.slice(longest.index + longest[0].length + 1)}]`;
}

/** https://url.spec.whatwg.org/#concept-ipv6-parser; takes and gives the address with its brackets. */
export function parseIpv6(host: string, report: ReportError): string | undefined {
  const fail = (name: ErrorName, start: number, end: number): undefined => {
    report(name, start, end, true);
  };
  if (!host.endsWith(']')) return fail('IPv6-unclosed', 0, host.length);
  const end = host.length - 1;
  const pieces: number[] = [];
  let compressedAt = -1;
  let index = 1;
  if (host[index] === ':' && host[++index] !== ':') return fail('IPv6-invalid-compression', 1, 2);
  while (index < end) {
    if (pieces.length === 8) return fail('IPv6-too-many-pieces', index, end);
    if (host[index] === ':') {
      if (compressedAt >= 0) return fail('IPv6-multiple-compression', index - 1, index + 1);
      compressedAt = pieces.push(0);
      index++;
      continue;
    }
    const pieceEnd = matchEnd(HEX_PIECE, host, index);
    if (host[pieceEnd] === '.') {
      const embedded = pieces.length > 6 ? 'IPv4-in-IPv6-too-many-pieces' : parseEmbeddedIpv4(host.slice(index, end));
      if (typeof embedded === 'string') return fail(embedded, index, end);
      pieces.push(...embedded);
      break;
    }
    if (pieceEnd < end && (host[pieceEnd] !== ':' || pieceEnd + 1 === end)) return fail('IPv6-invalid-code-point', pieceEnd, pieceEnd + 1);
    if (pieceEnd - index > 1 && host[index] === '0') report('IPv6-piece-leading-zero', index, pieceEnd, false);
    pieces.push(parseInt(host.slice(index, pieceEnd), 16));
    index = pieceEnd + 1;
  }
  if (compressedAt >= 0) pieces.splice(compressedAt, 0, ...new Array<number>(8 - pieces.length).fill(0));
  return pieces.length === 8 ? serialize(pieces) : fail('IPv6-too-few-pieces', 0, host.length);
}

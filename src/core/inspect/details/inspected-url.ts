import { LIMITS } from '../../limits';
import { MASK, secretSpans } from '../../secrets';
import type { Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import type { PathSegment } from '../../url/path';
import { hasNonUtf8Bytes, percentDecode } from '../../url/percent';
import { type QueryPair, splitPairs } from '../../url/query';
import { clip } from './clip';
import { urlInPath } from './evidence';
import { InsideReader } from './inside';
import { type Outline, outlineOf, pairDecoder } from './outline';
import type { Inside, PairRow, SegmentRow, UrlDetails, Value } from './types';
import { MaskedText } from '../../secrets/masked-text';

type Decode = (raw: string) => string;

export function valueOf(maskedText: MaskedText, span: Span, decode: Decode): Value {
  const raw = maskedText.text(span);
  return {
    raw: clip(raw),
    decoded: clip(decode(raw)),
    hasNonUtf8Bytes: hasNonUtf8Bytes(raw) || undefined,
    masked: maskedText.covers(span) || undefined,
  };
}

/** A URL's values, opened. Opening them can bring more secrets to light, so this is also where the final maskedText comes from. */
export class InspectedUrl {
  readonly outline: Outline;
  readonly maskedText: MaskedText;
  readonly segments: SegmentRow[];
  readonly query: PairRow[];
  readonly fragmentPairs: PairRow[];
  readonly omitted: UrlDetails['omitted'];
  readonly contents: Inside | undefined;
  readonly insidePath: Inside | undefined;
  readonly insideFragment: Inside | undefined;

  private readonly reader: InsideReader;
  /** Masks only the secrets that the rules can point at. */
  private readonly surfaceMasked: MaskedText;
  /** Values that spell a secret in a form that the rules do not read. */
  private readonly buried: Span[] = [];

  constructor(
    private readonly written: ParsedUrl,
    private readonly reveal: boolean,
  ) {
    this.outline = outlineOf(written);
    this.reader = new InsideReader(reveal);
    this.surfaceMasked = new MaskedText(written.input, reveal ? [] : secretSpans(written));
    const {
      url,
      spans: { path, fragment },
    } = this.outline;
    const { queryPairs, fragmentPairs } = url;
    const segments = url.hasOpaquePath ? [] : url.segments;

    this.contents = this.open({ start: url.pathStart, end: url.queryEnd }, () => this.reader.contents(url, this.surfaceMasked));
    const wrapped = path && !this.contents ? urlInPath(this.surfaceMasked.text(path)) : undefined;
    this.insidePath = path && wrapped ? this.open(path, () => this.reader.read('', wrapped)) : undefined;
    this.insideFragment = fragment && fragmentPairs.length === 0 ? this.value('', fragment, percentDecode).inside : undefined;
    let paramsLeft: number = LIMITS.detailRows;
    this.segments = segments.slice(0, LIMITS.detailRows).map((segment) => {
      const row = this.segment(segment, paramsLeft);
      paramsLeft -= row.params.length;
      return row;
    });
    this.query = url.scheme === 'data' ? [] : this.pairs(queryPairs, pairDecoder(this.outline));
    this.fragmentPairs = this.pairs(fragmentPairs, pairDecoder(this.outline));
    const beyondCap = ({ length }: readonly unknown[]): number => Math.max(length - LIMITS.detailRows, 0);
    this.omitted = { segments: beyondCap(segments), query: beyondCap(queryPairs), fragmentPairs: beyondCap(fragmentPairs) };
    this.maskedText =
      reveal || this.buried.length === 0 ? this.surfaceMasked : new MaskedText(written.input, [...secretSpans(written), ...this.buried]);
  }

  get hasSecrets(): boolean {
    return secretSpans(this.written).length > 0 || this.buried.length > 0;
  }

  private open(span: Span, read: () => Inside | undefined): Inside | undefined {
    const before = this.reader.uncovered;
    const inside = read();
    if (this.reader.uncovered > before) this.buried.push(span);
    return inside;
  }

  private value(key: string, span: Span, decode: Decode): Value {
    const before = this.buried.length;
    const inside = this.open(span, () => this.reader.read(key, decode(this.surfaceMasked.text(span))));
    if (this.buried.length > before && !this.reveal) return { raw: MASK, decoded: MASK, masked: true, inside };
    return { ...valueOf(this.surfaceMasked, span, decode), inside };
  }

  /** Parameters that would pass the cap are not split off, and stay part of the name. */
  private segment({ start, nameEnd, end }: PathSegment, paramsLeft: number): SegmentRow {
    const params = nameEnd < end ? splitPairs(this.outline.url.input, nameEnd + 1, end, ';') : [];
    if (params.length > paramsLeft) return { start, end, ...this.value('', { start, end }, percentDecode), params: [] };
    return { start, end, ...this.value('', { start, end: nameEnd }, percentDecode), params: this.pairs(params, percentDecode) };
  }

  private pairs(pairs: readonly QueryPair[], decode: Decode): PairRow[] {
    const counts = new Map<string, number>();
    for (const { key } of pairs) counts.set(key, (counts.get(key) ?? 0) + 1);
    const seen = new Map<string, number>();
    return pairs.slice(0, LIMITS.detailRows).map((pair) => {
      const { start, end, valueSpan } = pair;
      const rawKey = clip(this.surfaceMasked.text({ start, end: pair.keyEnd }));
      const key = decode(rawKey);
      const count = counts.get(pair.key) ?? 1;
      const index = (seen.get(pair.key) ?? 0) + 1;
      seen.set(pair.key, index);
      const form = !pair.hasValue ? 'flag' : valueSpan.start === end ? 'blank' : 'value';
      return {
        start,
        end,
        key,
        rawKey,
        form,
        valueSpan,
        repeat: count > 1 ? { index, count } : undefined,
        ...this.value(key, valueSpan, decode),
      };
    });
  }
}

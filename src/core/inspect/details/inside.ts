import { LIMITS } from '../../limits';
import { isSecretPair } from '../../secrets/values';
import { MASK, secretSpans, secretSpansInText } from '../../secrets/find';
import type { Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { ENCODE_SETS, formDecode, percentDecode, percentEncode } from '../../url/percent';
import { splitPairs } from '../../url/query';
import { counted } from '../../text/words';
import { base64Bytes, base64Text } from '../../url/base64';
import { clip } from './clip';
import { asBase64, asDefendedUrl, asEncoded, asJson, asJwt, type Json, looksLikePairs, urlInPath } from './evidence';
import { nestedUrl } from '../../url/loose';
import { outlineOf, pairDecoder } from './outline';
import { formatTime, timestampOf } from '../../text/time';
import type { Field, Inside, InsideKind } from './types';
import { MaskedText } from '../../secrets/masked-text';

const limitNote = (label: string): Inside => ({ kind: 'limit', label, text: '', fields: [] });

const byteCount = (encoded: string): number => percentEncode(encoded, ENCODE_SETS.control).replace(/%[\da-f]{2}/gi, '.').length;

/**
 * Opens values, layer by layer. It is given text that is already masked, and masks what only comes to light here,
 * such as a password in JSON in base64. Every layer around such a secret spells it too, so each is masked whole.
 */
export class InsideReader {
  /** How many secrets have come to light, revealed or not. */
  uncovered = 0;
  private fieldsLeft: number = LIMITS.detailRows;

  constructor(private readonly reveal: boolean) {}

  /** `text` is decoded, and `key` is its name. */
  read(key: string, text: string, depth = 1): Inside | undefined {
    const time = timestampOf(key, text);
    if (time !== undefined) return { kind: 'time', label: 'Time', text: formatTime(time), fields: [] };
    const open = this.opener(key, text, depth + 1);
    return depth <= LIMITS.nesting ? open?.() : open && this.tooDeep(LIMITS.nesting);
  }

  /** What a `data:` or `mailto:` URL holds. */
  contents(url: ParsedUrl, maskedText: MaskedText, depth = 1): Inside | undefined {
    if (url.scheme === 'data') return this.data(maskedText.text({ start: url.pathStart, end: url.queryEnd }), depth);
    if (url.scheme !== 'mailto') return undefined;
    const recipients = maskedText
      .text({ start: url.pathStart, end: url.pathEnd })
      .split(',')
      .filter((address) => address !== '');
    const headers = url.queryPairs.map((pair) => [
      maskedText.text({ start: pair.start, end: pair.keyEnd }),
      maskedText.text(pair.valueSpan),
    ]);
    const entries = [...recipients.map((address) => ['to', address]), ...headers];
    return this.layer('mailto', 'Email', '', () =>
      this.fields(entries, ([name, value]) => this.field(percentDecode(name), percentDecode(value), depth)),
    );
  }

  private opener(key: string, text: string, depth: number): (() => Inside) | undefined {
    const url = nestedUrl(asDefendedUrl(text) ?? text);
    if (url) return () => this.url(url, depth);
    const json = asJson(text);
    if (json) return () => this.layer('json', 'JSON', text, () => this.members(json, depth, 1));
    const jwt = asJwt(text);
    if (jwt) {
      const label = jwt.claims === undefined ? 'JWT, encrypted' : 'JWT, not verified';
      const entries = Object.entries(jwt).filter(([, value]) => value !== undefined);
      return () => this.layer('jwt', label, jwt.claims ?? jwt.header, () => entries.map(([name, value]) => this.field(name, value, depth)));
    }
    if (looksLikePairs(text)) {
      const pairs = splitPairs(text, text.startsWith('?') ? 1 : 0, text.length);
      return () =>
        this.layer('pairs', 'Parameters', text, () => this.fields(pairs, (pair) => this.field(pair.key, formDecode(pair.rawValue), depth)));
    }
    const encoded = asEncoded(text);
    const decoded = encoded ?? asBase64(text);
    if (decoded === undefined) return undefined;
    return () => this.wrapper(encoded === undefined ? ['base64', 'Base64'] : ['encoded', 'Encoded twice'], this.field(key, decoded, depth));
  }

  /** A layer around one text takes on that text's fields, which saves the tree a level. */
  private wrapper([kind, label]: [InsideKind, string], { value, inside }: Field): Inside {
    if (!inside) return { kind, label, text: value, fields: [] };
    return {
      kind,
      label: `${label} › ${inside.label.replace(/^Encoded twice/, 'encoded again')}`,
      text: inside.text,
      fields: inside.fields,
    };
  }

  private layer(kind: InsideKind, label: string, text: string, readFields: () => Field[]): Inside {
    const before = this.uncovered;
    const fields = readFields();
    return { kind, label, text: this.hasMaskedSince(before) ? '' : clip(text), fields };
  }

  private url(written: ParsedUrl, depth: number): Inside {
    const outline = outlineOf(written);
    const { url, spans } = outline;
    const maskedText = this.maskedText(written.input, secretSpans(written));
    const decode = pairDecoder(outline);
    const before = this.uncovered;
    const contents = this.contents(url, maskedText, depth);
    if (contents) return { ...contents, text: this.hasMaskedSince(before) ? '' : contents.text || clip(maskedText.whole) };
    return this.layer('url', 'URL', maskedText.whole, () => {
      const fields: Field[] = [];
      for (const name of ['scheme', 'username', 'password', 'host', 'port', 'path'] as const) {
        const span = spans[name];
        const raw = span && maskedText.text(span);
        const wrapped = name === 'path' && raw ? urlInPath(raw) : undefined;
        if (raw) fields.push({ name, value: clip(percentDecode(raw)), inside: wrapped ? this.read(name, wrapped, depth) : undefined });
      }
      const pairs = [...url.queryPairs, ...url.fragmentPairs];
      fields.push(
        ...this.fields(pairs, (pair) => {
          const field = this.field(
            decode(maskedText.text({ start: pair.start, end: pair.keyEnd })),
            decode(maskedText.text(pair.valueSpan)),
            depth,
          );
          return { ...field, name: `${pair.start > url.queryEnd ? '#' : '?'}${field.name}` };
        }),
      );
      const route = spans.fragment && maskedText.text({ start: spans.fragment.start, end: url.fragmentPairs.at(0)?.start ?? url.end });
      return route ? [...fields, this.field('fragment', percentDecode(route), depth)] : fields;
    });
  }

  private data(text: string, depth: number): Inside | undefined {
    const comma = text.indexOf(',');
    if (comma < 0) return undefined;
    const type = text.slice(0, comma).replace(/; *base64$/i, '');
    const isBase64 = type.length < comma;
    const body = percentDecode(text.slice(comma + 1));
    const content = isBase64 ? base64Text(body) : body;
    const size = isBase64 ? base64Bytes(body)?.length : byteCount(text.slice(comma + 1));
    return this.layer('data', 'Data', '', () => [
      { name: 'type', value: clip(percentDecode(type)) || 'text/plain' },
      { name: 'size', value: size === undefined ? 'unknown: this is not valid base64' : counted(size, 'byte') },
      ...(content ? [this.field('text', content, depth)] : []),
    ]);
  }

  private members(json: Json, depth: number, level: number): Field[] {
    return this.fields(Object.entries(json as Record<string, Json>), ([name, value]) => {
      if (typeof value !== 'object' || value === null) return this.field(name, String(value), depth);
      const { length } = Object.keys(value);
      const label = Array.isArray(value) ? `List of ${length}` : 'Object';
      const inside =
        level < LIMITS.jsonDepth ? this.layer('json', label, '', () => this.members(value, depth, level + 1)) : this.tooDeep(level);
      return { name: clip(name), value: '', inside };
    });
  }

  private field(name: string, value: string, depth: number): Field {
    const shown = this.maskedText(value, isSecretPair(name, value) ? [{ start: 0, end: value.length }] : secretSpansInText(value)).whole;
    const before = this.uncovered;
    const inside = this.read(name, shown, depth);
    const shownName = this.maskedText(name, secretSpansInText(name)).whole;
    return { name: clip(shownName), value: this.hasMaskedSince(before) ? MASK : clip(shown), inside };
  }

  private maskedText(text: string, secrets: readonly Span[]): MaskedText {
    if (secrets.some(({ start, end }) => text.slice(start, end) !== MASK)) this.uncovered++;
    return new MaskedText(text, this.reveal ? [] : secrets);
  }

  private fields<Item>(items: readonly Item[], read: (item: Item) => Field): Field[] {
    const count = Math.min(items.length, this.fieldsLeft);
    this.fieldsLeft -= count;
    const fields = items.slice(0, count).map(read);
    return count < items.length
      ? [...fields, { name: '…', value: '', inside: limitNote(`${items.length - count} more not shown`) }]
      : fields;
  }

  /** What is not opened may be a secret, so it counts as one. */
  private tooDeep(levels: number): Inside {
    this.uncovered++;
    return limitNote(`Not opened: deeper than ${levels} levels`);
  }

  private hasMaskedSince(count: number): boolean {
    return !this.reveal && this.uncovered > count;
  }
}

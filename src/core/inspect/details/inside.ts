import { LIMITS } from '../../limits';
import { MaskedText } from '../../secrets';
import type { ParsedUrl } from '../../url/parsed-url';
import { ENCODE_SETS, formDecode, percentDecode, percentEncode } from '../../url/percent';
import { splitPairs } from '../../url/query';
import { counted } from '../../text/words';
import { base64Bytes, base64Text } from '../../url/base64';
import { clip } from './clip';
import { asBase64, asDefendedUrl, asEncoded, asJson, asJwt, type Json, looksLikePairs, NUMBER_MARK, urlInPath } from './evidence';
import { nestedUrl } from '../../url/loose';
import { componentDecoder, outlineOf, pairDecoder } from './outline';
import { formatTime, timestampOf } from '../../text/time';
import type { DetailField, Inside, InsideKind } from './types';

const limitNote = (label: string): Inside => ({ kind: 'limit', label, text: '', fields: [] });

const tooDeep = (levels: number): Inside => limitNote(`Not opened: deeper than ${levels} levels`);

const layer = (kind: InsideKind, label: string, text: string, fields: DetailField[]): Inside => ({ kind, label, text: clip(text), fields });

const byteCount = (encoded: string): number => percentEncode(encoded, ENCODE_SETS.control).replace(/%[\da-f]{2}/gi, '.').length;

/** Opens values, layer by layer. It is given text that is already masked, and what is masked does not open. */
export class InsideReader {
  private fieldsLeft: number = LIMITS.detailRows;

  /** `text` is decoded, and `key` is its name. */
  read(key: string, text: string, depth = 1): Inside | undefined {
    const time = timestampOf(key, text);
    if (time !== undefined) return { kind: 'time', label: 'Time', text: formatTime(time), fields: [] };
    const open = this.opener(key, text, depth + 1);
    return depth <= LIMITS.nesting ? open?.() : open && tooDeep(LIMITS.nesting);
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
    return layer(
      'mailto',
      'Email',
      '',
      this.fields(entries, ([name, value]) => this.field(percentDecode(name), percentDecode(value), depth)),
    );
  }

  private opener(key: string, text: string, depth: number): (() => Inside) | undefined {
    const url = nestedUrl(asDefendedUrl(text) ?? text);
    if (url) return () => this.url(url, depth);
    const json = asJson(text);
    if (json) return () => layer('json', 'JSON', text, this.members(json, depth, 1));
    const jwt = asJwt(text);
    if (jwt) {
      const label = jwt.claims === undefined ? 'JWT, encrypted' : 'JWT, not verified';
      const entries = Object.entries(jwt).filter(([, value]) => value !== undefined);
      return () =>
        layer(
          'jwt',
          label,
          jwt.claims ?? jwt.header,
          entries.map(([name, value]) => this.field(name, value, depth)),
        );
    }
    if (looksLikePairs(text)) {
      const pairs = splitPairs(text, text.startsWith('?') ? 1 : 0, text.length);
      return () =>
        layer(
          'pairs',
          'Parameters',
          text,
          this.fields(pairs, (pair) => this.field(pair.key, formDecode(pair.rawValue), depth)),
        );
    }
    const encoded = asEncoded(text);
    const decoded = encoded ?? asBase64(text);
    if (decoded === undefined) return undefined;
    return () => this.wrapper(encoded === undefined ? ['base64', 'Base64'] : ['encoded', 'Encoded twice'], this.field(key, decoded, depth));
  }

  /** A layer around one text takes on that text's fields, which saves the tree a level. */
  private wrapper([kind, label]: [InsideKind, string], { value, inside }: DetailField): Inside {
    if (!inside) return { kind, label, text: value, fields: [] };
    return {
      kind,
      label: `${label} › ${inside.label.replace(/^Encoded twice/, 'encoded again')}`,
      text: inside.text,
      fields: inside.fields,
    };
  }

  private url(written: ParsedUrl, depth: number): Inside {
    const { input } = written;
    const outline = outlineOf(written);
    const { url, spans } = outline;
    const contents = this.contents(url, new MaskedText(input, []), depth);
    if (contents) return { ...contents, text: contents.text || clip(input) };

    const address = (['scheme', 'username', 'password', 'host', 'port', 'path'] as const).flatMap((name): DetailField[] => {
      const raw = spans[name] && input.slice(spans[name].start, spans[name].end);
      const wrapped = name === 'path' && raw ? urlInPath(raw) : undefined;
      return raw
        ? [{ name, value: clip(componentDecoder(outline, name)(raw)), inside: wrapped ? this.read(name, wrapped, depth) : undefined }]
        : [];
    });
    const decode = pairDecoder(outline);
    const pairs = this.fields([...url.queryPairs, ...url.fragmentPairs], (pair) => {
      const field = this.field(decode(input.slice(pair.start, pair.keyEnd)), decode(input.slice(pair.valueSpan.start, pair.end)), depth);
      return { ...field, name: `${pair.start > url.queryEnd ? '#' : '?'}${field.name}` };
    });
    const route = spans.fragment && input.slice(spans.fragment.start, url.fragmentPairs.at(0)?.start ?? url.end);
    return layer('url', 'URL', input, [...address, ...pairs, ...(route ? [this.field('fragment', percentDecode(route), depth)] : [])]);
  }

  private data(text: string, depth: number): Inside | undefined {
    const comma = text.indexOf(',');
    if (comma < 0) return undefined;
    const type = text.slice(0, comma).replace(/; *base64$/i, '');
    const isBase64 = type.length < comma;
    const body = percentDecode(text.slice(comma + 1));
    const content = isBase64 ? base64Text(body) : body;
    const size = isBase64 ? base64Bytes(body)?.length : byteCount(text.slice(comma + 1));
    return layer('data', 'Data', '', [
      { name: 'type', value: clip(percentDecode(type)) || 'text/plain' },
      { name: 'size', value: size === undefined ? 'unknown: this is not valid base64' : counted(size, 'byte') },
      ...(content ? [this.field('text', content, depth)] : []),
    ]);
  }

  private members(json: Json, depth: number, level: number): DetailField[] {
    return this.fields(Object.entries(json as Record<string, Json>), ([name, value]) => {
      if (typeof value !== 'object' || value === null) {
        const isString = typeof value === 'string' && !value.startsWith(NUMBER_MARK);
        const text = typeof value === 'string' ? value.slice(1) : String(value);
        return { ...this.field(name, text, depth), jsonType: isString ? 'string' : 'literal' };
      }
      const { length } = Object.keys(value);
      const label = Array.isArray(value) ? (length === 0 ? 'Empty list' : `List of ${length}`) : length === 0 ? 'Empty object' : 'Object';
      const inside = level < LIMITS.jsonDepth ? layer('json', label, '', this.members(value, depth, level + 1)) : tooDeep(level);
      return { name: clip(name), value: '', inside, jsonType: Array.isArray(value) ? 'array' : 'object' };
    });
  }

  private field(name: string, value: string, depth: number): DetailField {
    return { name: clip(name), value: clip(value), inside: this.read(name, value, depth) };
  }

  private fields<Item>(items: readonly Item[], read: (item: Item) => DetailField): DetailField[] {
    const count = Math.min(items.length, this.fieldsLeft);
    this.fieldsLeft -= count;
    const fields = items.slice(0, count).map(read);
    return count < items.length
      ? [...fields, { name: '…', value: '', inside: limitNote(`${items.length - count} more not shown`) }]
      : fields;
  }
}

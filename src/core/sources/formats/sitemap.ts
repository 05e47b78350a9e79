// https://www.sitemaps.org/protocol.html, with Google's extensions for images, videos and languages.
import { htmlparser } from '../../libraries';
import { LIMITS } from '../../limits';
import { ENTITIES } from '../../scan/dialects/markup';
import { either, Escapes, NO_ESCAPES } from '../../scan/escapes';
import { SITEMAP, SITEMAP_ROOT } from '../../scan/formats/sitemap';
import type { Span } from '../../text/span';
import { execAt } from '../../text/sticky';
import { UserError } from '../../user-error';
import { RowKind } from '../batch';
import type { Chunk } from '../chunk';
import { isoDate } from '../dates';
import type { SourceField } from '../field';
import type { Format } from '../format';
import type { Records } from '../records';

const enum SitemapColumn {
  Pages,
  Media,
  Alternates,
}

const XML_TEXT = either(
  ENTITIES,
  new Escapes({
    leads: '<',
    pattern: /<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->/,
    decode: (markup) => (markup[2] === '[' ? markup.slice('<![CDATA['.length, -']]>'.length) : ''),
  }),
);
const xmlText = (written: string): string => XML_TEXT.decode(written).trim();

const ALTERNATES = 3;
const FIELDS: readonly SourceField[] = [
  { name: 'lastmod', type: 'date', slot: 0, read: (written) => isoDate(xmlText(written)) ?? '' },
  { name: 'changefreq', type: 'text', slot: 1, read: xmlText },
  { name: 'priority', type: 'number', slot: 2, read: xmlText },
  // A line for each: its language, a space and its URL.
  { name: 'alternates', type: 'text', slot: ALTERNATES, read: (written) => ENTITIES.decode(written) },
];

interface UrlSpan extends Span {
  readonly column: SitemapColumn;
}

interface Tag extends Span {
  /** Without its prefix. */
  readonly name: string;
}

const isEntry = (tag: Tag | undefined): boolean => tag?.name === 'url' || tag?.name === 'sitemap';
const CDATA = /(\s*<!\[CDATA\[)([^]*?)\]\]>\s*/y;

/** The text of an element, less the CDATA section that often wraps all of it. */
function addEntry(chunk: Chunk, records: Records, { start, end }: Span): void {
  const [all, opener, content] = execAt(CDATA, chunk.text.slice(start, end), 0) ?? ['', '', ''];
  if (all.length === end - start) records.entry(start + opener.length, start + opener.length + content.length, NO_ESCAPES);
  else records.entry(start, end, XML_TEXT);
}

function read(chunk: Chunk, records: Records, column: number): number {
  const { slots, rows } = records;
  const open: Tag[] = [];
  let places: UrlSpan[] = [];
  let alternates: string[] = [];
  let attributes = new Map<string, Span>();

  function endEntry(start: number, end: number): void {
    const { top } = rows;
    rows.appendText(alternates.join('\n'));
    slots.set(ALTERNATES, top, rows.top);
    const hasPage = places.some((place) => place.column === SitemapColumn.Pages && chunk.trimStart(place.start, place.end) < place.end);
    if (!hasPage && column <= Number(SitemapColumn.Pages)) records.add(RowKind.NoUrl, start, end, start, end);
    for (const place of places) if (column < 0 || column === Number(place.column)) addEntry(chunk, records, place);
    [places, alternates] = [[], []];
    slots.clear();
  }

  function endLink(): void {
    const [href, language] = [attributes.get('href'), attributes.get('hreflang')];
    if (!href) return;
    places.push({ ...href, column: SitemapColumn.Alternates });
    alternates.push([language, href].map((span) => (span ? chunk.decode(span.start, span.end).trim() : '')).join(' '));
  }

  const parser = new (htmlparser().Parser)(
    {
      onopentagname: () => (attributes = attributes.size > 0 ? new Map<string, Span>() : attributes),
      onattribute(name, value, quote) {
        const end = parser.endIndex - (quote ? 1 : 0);
        attributes.set(name, { start: end - value.length, end });
      },
      onopentag(qualified) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        if (open.push({ name, start: parser.startIndex, end: parser.endIndex + 1 }) > LIMITS.sourceNesting)
          throw new UserError(`It has more than ${LIMITS.sourceNesting} tags that are never closed.`);
      },
      onclosetag(qualified, isImplied) {
        const tag = open.pop();
        if (!tag) return;
        const content = { start: tag.end, end: isImplied ? tag.end : parser.startIndex };
        const isOfEntry = isEntry(open.at(-1)) && !/^(?:image|video):/.test(qualified);
        if (isEntry(tag)) endEntry(tag.start, Math.min(parser.endIndex + 1, tag.start + LIMITS.rowText, chunk.bytes.length));
        else if (tag.name === 'loc' && open.length === 1) addEntry(chunk, records, content);
        else if (tag.name.endsWith('loc')) places.push({ ...content, column: isOfEntry ? SitemapColumn.Pages : SitemapColumn.Media });
        else if (tag.name === 'link') endLink();
        else if (isOfEntry) for (const { name, slot } of FIELDS) if (name === tag.name) slots.set(slot, content.start, content.end);
      },
    },
    { xmlMode: true, decodeEntities: false, lowerCaseTags: true },
  );
  parser.end(chunk.text);
  return chunk.text.length;
}

export const sitemap: Format = ({ text }) => {
  const root = SITEMAP_ROOT.exec(text)?.[0];
  if (root === undefined) return undefined;
  const isIndex = /index.$/is.test(root);
  const [kind, title] = isIndex ? (['sitemap index', 'Sitemap index'] as const) : (['sitemap', 'Sitemap'] as const);
  return { kind, title, columns: SITEMAP.columns, likeliestColumn: SitemapColumn.Pages, fields: FIELDS, readsWhole: true, read };
};

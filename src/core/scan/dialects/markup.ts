import { charAt } from '../../text/char';
import { entities } from '../../libraries';
import { execAt, matchesAt } from '../../text/sticky';
import { either, Escapes } from '../escapes';
import { type Dialect, inEachQuote, inQuotes, isQuote, type Enclosure, enclosure } from '../enclosure';
import { code } from './code';
import { css, cssUrlAt } from './css';
import { stringEscapes } from './string-escapes';

const NAMED: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Only with the semicolon: browsers leave `&copy=2` in a URL alone. */
export const ENTITIES = new Escapes({
  leads: '&',
  pattern: /&(?:[A-Za-z][A-Za-z0-9]{1,31}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});/,
  decode: (entity) => (entity === '&amp;' ? '&' : entities().decodeHTMLStrict(entity)),
  required: /[&<>"']/,
  encode: (character) => NAMED[character],
});

const URL_ATTRIBUTE = /(?:^|:)(?:href|src|action|formaction|poster|cite|data)$/i;
const ATTRIBUTE_NAME = /(?<=<[a-z?][^<>]{0,1000}\s([\w:@.-]{1,60})\s{0,20}=\s{0,20}["']?)/iy;
const AFTER_USUAL_LINK = /(?<=<(?:a href|img src)=")/y;
const ELEMENT_START = /(?<=<[a-z][^<>]{0,200}>\s{0,200})/iy;
const CDATA_START = /(?<=<!\[CDATA\[\s{0,200})/y;

const IN_URL_ATTRIBUTE = inEachQuote((quote) =>
  enclosure({ escapes: ENTITIES, closer: new RegExp(` {0,20}${quote}`, 'y'), quote, spaces: 'anywhere' }),
);
const IN_ATTRIBUTE = inEachQuote((quote) => inQuotes(quote, ENTITIES));
const IN_BARE_ATTRIBUTE = enclosure({ escapes: ENTITIES, closer: /[\s>"]|'[\s>]/y });
/** In an event handler or a template's code. */
const IN_SCRIPT_STRING = inEachQuote((quote) => inQuotes(quote, either(stringEscapes(quote), ENTITIES)));
const IN_ELEMENT = enclosure({ escapes: ENTITIES, closer: /\s{0,200}<\//y, spaces: 'in-values' });
const IN_CDATA = enclosure({ closer: /\s{0,200}\]\]>/y, spaces: 'in-values' });
const IN_TEXT = enclosure({ escapes: ENTITIES });

/** The place of a URL that opens the value of a tag's attribute. */
export function attributeAt(text: string, start: number): Enclosure | undefined {
  const opener = charAt(text, start - 1);
  if (opener === '"' && matchesAt(AFTER_USUAL_LINK, text, start)) return IN_URL_ATTRIBUTE[opener];
  const name = opener === '=' || isQuote(opener) ? execAt(ATTRIBUTE_NAME, text, start)?.[1] : undefined;
  if (name === undefined) return undefined;
  return isQuote(opener) ? (URL_ATTRIBUTE.test(name) ? IN_URL_ATTRIBUTE : IN_ATTRIBUTE)[opener] : IN_BARE_ATTRIBUTE;
}

export const html: Dialect = (text, start, region) => {
  if (region === 'script') return code(text, start);
  if (region === 'style') return css(text, start);
  const opener = charAt(text, start - 1);
  return (
    attributeAt(text, start) ??
    cssUrlAt(text, start, ENTITIES) ??
    (isQuote(opener) && charAt(text, start - 2) !== '>' ? IN_SCRIPT_STRING[opener] : IN_TEXT)
  );
};

/** A feed's text is HTML that was escaped once more. */
const ENTITIES_TWICE = new Escapes({
  ...ENTITIES.rules,
  pattern: new RegExp(`&amp;(?:amp|quot|lt|gt|#0?3[89]);|${ENTITIES.rules.pattern.source}`),
  decode: (entity) => ENTITIES.decode(ENTITIES.decode(entity)),
});
const IN_XML_TEXT = enclosure({ escapes: ENTITIES_TWICE });

/** An element that holds only a URL is data, where in HTML it may be a sentence. */
export const xml: Dialect = (text, start) => {
  if (matchesAt(ELEMENT_START, text, start)) return IN_ELEMENT;
  return attributeAt(text, start) ?? (matchesAt(CDATA_START, text, start) ? IN_CDATA : IN_XML_TEXT);
};

const IN_TAG = /(?<=<[a-z][^<>]{0,1000}\s(?:href|src|action)=\\?["'])/iy;

/** A program's strings and JSX hold HTML, whose links are escaped for HTML as well. */
export function withMarkup(dialect: Dialect): Dialect {
  const inTag = new Map<Enclosure, Enclosure>();
  return (text, start) => {
    const place = dialect(text, start);
    const mark = charAt(text, start - 2);
    if ((mark !== '=' && mark !== '\\') || !matchesAt(IN_TAG, text, start)) return place;
    const escaped = inTag.get(place) ?? { ...place, escapes: either(place.escapes, ENTITIES) };
    inTag.set(place, escaped);
    return escaped;
  };
}

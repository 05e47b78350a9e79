import { matchEnd } from '../../sticky';
import { ENTITIES, xml } from '../dialects/markup';
import { NO_ESCAPES } from '../escapes';
import type { SlotFormat } from '../slots';

export const SITEMAP_ROOT = /^\s*(?:<\?[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*){0,20}<(?:\w+:)?(?:urlset|sitemapindex)[\s>]/i;

const IN_ELEMENT = /[^<]*/y;
const IN_CDATA = /[^\n]{0,8192}?(?=\s*\]\]>)|[^<>]*/y;
const IN_ATTRIBUTE = { '"': /[^"<]*/y, "'": /[^'<]*/y };

export const SITEMAP: SlotFormat = {
  columns: ['Pages', 'Images and videos', 'Alternate languages'],
  opener: /<(?:(image:|video:(?:\w{1,12}_)?)|\w{1,12}:)?loc>(\s{0,200}<!\[CDATA\[\s{0,200})?|<(?:\w{1,12}:)?link\s[^<>]{0,200}?\bhref=["']/gi,
  slotAfter(text, match) {
    const [opener, media, cdata] = match as (string | undefined)[] & { 0: string };
    const start = match.index + opener.length;
    const quote = opener.slice(-1);
    const isLink = quote === '"' || quote === "'";
    const end = matchEnd(isLink ? IN_ATTRIBUTE[quote] : cdata ? IN_CDATA : IN_ELEMENT, text, start);
    return { start, end, column: isLink ? 2 : media ? 1 : 0, escapes: cdata ? NO_ESCAPES : ENTITIES };
  },
  dialect: xml,
};

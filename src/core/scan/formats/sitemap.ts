import { charAt } from '../../text/char';
import { indexOrEnd, matchEnd, matchesAt } from '../../text/sticky';
import { ENTITIES, xml } from '../dialects/markup';
import { NO_ESCAPES } from '../escapes';
import type { RecordFormat } from './record-syntax';

export const SITEMAP_ROOT = /^\s*(?:<(?:\?|!doctype)[^>]*>\s*|<!--(?:[^-]|-(?!->))*-->\s*){0,20}<(?:\w+:)?(?:urlset|sitemapindex)[\s>]/i;

const CDATA_START = /\s{0,200}<!\[CDATA\[/y;
const IN_CDATA = /[^]{0,8192}?(?=\]\]>)|[^<>]*/y;
const AFTER_MEDIA_TAG = /(?<=(?:image:|video:\w{0,13})loc>)/iy;

export const SITEMAP: RecordFormat = {
  columns: ['Pages', 'Images and videos', 'Alternate languages'],
  opener: /[<:\w]loc>(?<=<(?:\w{1,12}:\w{0,13})?loc>)|href=["'](?<=<(?:\w{1,12}:)?link\s[^<>]{0,200}\bhref=.)/gi,
  fieldAt(text, start) {
    const opener = charAt(text, start - 1);
    if (opener !== '>') return { start, end: indexOrEnd(text, opener, start), column: 2, escapes: ENTITIES };
    const column = charAt(text, start - '<loc>'.length) !== '<' && matchesAt(AFTER_MEDIA_TAG, text, start) ? 1 : 0;
    const end = indexOrEnd(text, '<', start);
    const cdata = charAt(text, end + 1) === '!' ? matchEnd(CDATA_START, text, start) : -1;
    return cdata < 0
      ? { start, end, column, escapes: ENTITIES }
      : { start: cdata, end: matchEnd(IN_CDATA, text, cdata), column, escapes: NO_ESCAPES };
  },
  dialect: xml,
};

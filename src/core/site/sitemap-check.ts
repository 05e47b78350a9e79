// What makes a search engine drop an entry of a sitemap: https://www.sitemaps.org/protocol.html
import { LIMITS } from '../limits';
import { entryKind } from '../scan/entry';
import { grouped } from '../text/words';
import type { FileCheck, FileFinding } from './file-check';

/** Comments and CDATA are matched only to be passed over. A location's text is looked at and left, for its ampersands. */
const TOKEN =
  /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|(<loc>\s*(?=(?:<!\[CDATA\[\s*)?([^<\s\]]*)))|(&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);))/dg;
const SLICE = 5000;

/** `example.com/a` has a rule of its own. */
const isRelative = (location: string): boolean =>
  location !== '' && !/^[a-z][\w+.-]*:|^\{/i.test(location) && entryKind(location) !== 'schemeless';

export const checkSitemap: FileCheck = function* (text) {
  const findings: FileFinding[] = [];
  let entries = 0;
  for (const { 1: opener, 2: location, 3: ampersand, index, indices } of text.matchAll(TOKEN)) {
    if (ampersand) {
      const span = { start: index, end: index + 1 };
      const message = 'A raw "&" is not valid XML, so search engines may refuse the sitemap. It is written "&amp;".';
      findings.push({
        ...span,
        rule: 'sitemap-ampersand',
        message,
        fix: { title: 'Write "&" as "&amp;"', edits: [{ ...span, text: '&amp;' }] },
      });
    }
    if (!opener) continue;
    const [start, end] = indices?.[2] ?? [index, index];
    if (isRelative(location))
      findings.push({ start, end, rule: 'sitemap-relative', message: "A sitemap's entry needs its scheme and host." });
    if (++entries === LIMITS.sitemapEntries + 1)
      findings.push({
        start,
        end,
        rule: 'sitemap-size',
        message: `A sitemap holds up to ${grouped(LIMITS.sitemapEntries)} entries, and this is one more. Split it.`,
      });
    if (entries % SLICE === 0) yield index / text.length;
  }
  return { findings };
};

import { Trait } from '../../url/traits';
import type { Rule } from '../rule';

/** Dates and ids repeat by chance, and dot segments have a rule of their own. */
const MAY_REPEAT = /^[\d.]*$/;

export const repeatedSegment: Rule = {
  id: 'repeated-segment',
  title: 'Repeated path segment',
  level: 'note',
  explanation: 'It often comes from a relative link that lacks its leading slash, which can lead crawlers to endless copies of a page.',
  needs: Trait.Slash,
  within: 'path',
  webOnly: true,
  check({ url }, report) {
    const { input, pathEnd } = url;
    // Nearly every path is cleared without a string being made: equal segments agree in length and first character.
    let fingerprints = 0;
    let seen: Set<string> | undefined;
    for (let start = url.pathStart + 1, end: number; start < pathEnd; start = end + 1) {
      end = input.indexOf('/', start);
      if (end < 0 || end > pathEnd) end = pathEnd;
      const fingerprint = 1 << (input.charCodeAt(start) + 7 * (end - start));
      if ((fingerprints & fingerprint) !== 0) seen ??= new Set(input.slice(url.pathStart, start).split('/'));
      fingerprints |= fingerprint;
      if (!seen) continue;
      const segment = input.slice(start, end);
      if (seen.has(segment) && !MAY_REPEAT.test(segment) && report(start, end)) return;
      seen.add(segment);
    }
  },
  message: 'This segment already stands earlier in the path.',
  examples: {
    reported: [['https://example.com/shop/shoes/«shop»/«shoes»']],
    accepted: ['https://example.com/2024/01/01/news', 'https://example.com/shop/shops?a=/shop'],
  },
};

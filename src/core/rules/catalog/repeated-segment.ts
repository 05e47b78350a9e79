import { codeAt } from '../../text/char';
import { indexOrEnd } from '../../text/sticky';
import type { ParsedUrl } from '../../url/parsed-url';
import { Trait } from '../../url/traits';
import { textOf } from '../matches';
import type { Rule } from '../rule';

/** Dates and ids repeat by chance, and dot segments have a rule of their own. */
const EXEMPT = /^[\d.]*$/;

/** Clears nearly every path without making a string: segments with the same length and ends set the same bit in each of two words. */
function mayRepeat({ input, pathStart, pathEnd }: ParsedUrl): boolean {
  let low = 0;
  let high = 0;
  for (let start = pathStart + 1; start < pathEnd;) {
    const end = Math.min(indexOrEnd(input, '/', start), pathEnd);
    const lowBit = 1 << (codeAt(input, start) + end - start);
    const highBit = 1 << (codeAt(input, end - 1) + 7 * (end - start));
    if ((low & lowBit) !== 0 && (high & highBit) !== 0) return true;
    low |= lowBit;
    high |= highBit;
    start = end + 1;
  }
  return false;
}

export const repeatedSegment: Rule = {
  id: 'repeated-segment',
  title: 'Repeated path segment',
  level: 'note',
  explanation: 'It often comes from a relative link that lacks its leading slash, which can lead crawlers to endless copies of a page.',
  advice: 'Find the relative link that lacks its leading slash.',
  needs: Trait.Slash,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    if ((url.pathTraits & Trait.Backslash) === 0 && !mayRepeat(url)) return;
    const seen = new Set<string>();
    for (const segment of url.segments) {
      const text = textOf(url, segment);
      if (seen.size === seen.add(text).size && !EXEMPT.test(text) && report(segment.start, segment.end)) return;
    }
  },
  message: 'This segment already stands earlier in the path.',
  examples: {
    reported: [['https://example.com/shop/shoes/«shop»/«shoes»']],
    accepted: ['https://example.com/2024/01/01/news', 'https://example.com/shop/shops?a=/shop'],
  },
};

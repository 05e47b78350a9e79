import { type Edit, type Span, withoutOverlaps } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { dotCount } from '../../url/path';
import { BAD_ESCAPE } from '../../url/percent';
import { Trait } from '../../url/traits';
import { reportSpans, textOf } from '../matches';
import type { Rule } from '../rule';

/** Removes each `./` and `name/../`, and so leaves every other character of the path where it is. */
function resolveDotSegments(url: ParsedUrl): Edit[] {
  if (!url.input.includes('/.', url.pathStart)) return [];
  const edits: Edit[] = [];
  const parents: Span[] = [];
  for (const segment of url.segments) {
    const text = textOf(url, segment);
    if (text !== '.' && text !== '..') {
      parents.push(segment);
      continue;
    }
    const parent = text === '..' ? parents.pop() : undefined;
    const removed = parent ? textOf(url, parent) : '';
    // Parsers disagree about what `%2E%2E/..` and a bad escape mean, so there is no one result.
    if (dotCount(removed) > 0 || removed.search(BAD_ESCAPE) >= 0) return [];
    edits.push({ start: (parent ?? segment).start, end: Math.min(segment.end + 1, url.pathEnd), text: '' });
  }
  return withoutOverlaps(edits);
}

export const dotSegment: Rule = {
  id: 'dot-segment',
  title: 'Dot segment',
  level: 'hint',
  explanation: 'Browsers resolve "." and ".." before they send a request, so the path that is written is not the path that is asked for.',
  advice: 'Link to the resolved path.',
  needs: Trait.DotLikeSegment,
  webOnly: true,
  check({ url }, report) {
    reportSpans(resolveDotSegments(url), report);
  },
  message: 'This part of the path cancels out and can be removed.',
  safeStep: 'resolve dot segments',
  safeFix: resolveDotSegments,
  examples: {
    reported: [
      ['https://example.com/a/«b/../»c/«./»d', 'https://example.com/a/c/d'],
      ['https://example.com/«../../»top', 'https://example.com/top'],
      ['https://example.com/a/«b/..»', 'https://example.com/a/'],
    ],
    accepted: ['https://example.com/.well-known/a?file=../b', 'https://example.com/a/%2E%2E/../b', 's3://bucket/a/../b'],
  },
};

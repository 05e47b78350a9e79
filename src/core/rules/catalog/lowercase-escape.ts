import { minimalEdit, type Span } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import { Trait } from '../../url/traits';
import { findMatches, hasEscapes, reportSpans, textOf } from '../matches';
import type { Rule } from '../rule';
import { decodeUnreserved } from './needless-escape';

const LOWER_CASE_ESCAPE = /%(?:[a-f][\da-fA-F]|[\dA-F][a-f])/g;

/** A page finds its anchor by the fragment as it is written, so that stays. */
const lowerCaseEscapes = (url: ParsedUrl): Span[] =>
  hasEscapes(url) ? findMatches(url, { start: url.pathStart, end: url.queryEnd }, LOWER_CASE_ESCAPE) : [];

/** Needless escapes have a rule of their own. */
function withoutNeedless(url: ParsedUrl, escapes: Span[]): Span[] {
  if (escapes.length === 0 || escapes[0].start >= url.pathEnd) return escapes;
  const needless = decodeUnreserved(url);
  let next = 0;
  return escapes.filter(({ start }) => {
    while (next < needless.length && needless[next].start < start) next++;
    return needless.at(next)?.start !== start;
  });
}

export const lowercaseEscape: Rule = {
  id: 'lowercase-escape',
  title: 'Lower-case escape',
  level: 'hint',
  explanation: '"%2f" and "%2F" are the same byte, but caches and reports that compare text count them as two pages.',
  advice: 'Write escapes in upper case where the links are made.',
  needs: Trait.Percent,
  check({ url }, report) {
    reportSpans(withoutNeedless(url, lowerCaseEscapes(url)), report);
  },
  message: 'The hex digits of an escape can be written in upper case.',
  safeStep: 'upper-case escapes',
  safeFix: (url) => lowerCaseEscapes(url).map((escape) => minimalEdit(url.input, escape, textOf(url, escape).toUpperCase())[0]),
  examples: {
    reported: [
      ['https://example.com/caf«%c3%a9»?to=a«%2f»b', 'https://example.com/caf%C3%A9?to=a%2Fb'],
      ['mailto:ann@example.com?subject=a«%2c»b', 'mailto:ann@example.com?subject=a%2Cb'],
    ],
    accepted: ['https://ann:fake%2fpw@example.com/', 'https://example.com/#caf%c3%a9', 's3://bucket/a%2fb'],
  },
};

import { Trait } from '../../url/traits';
import { reportMatches, tailOf } from '../matches';
import type { Rule } from '../rule';

/** A URL or path that was encoded once to be a value rightly has its own escapes encoded twice, so it is skipped. */
const ENCODED_TWICE = /(?:%3a%2f%2f|=%2f|%3f)[^&#]*|((?:%25[\da-f]{2})+)/gi;

export const doubleEncoding: Rule = {
  id: 'double-encoding',
  title: 'Double encoding',
  level: 'note',
  explanation: '"%2520" is decoded to "%20", not to a space. It usually means that text was encoded twice, and the page is not found.',
  advice: 'Find the step that encodes text which is already encoded, and drop it.',
  needs: Trait.Percent,
  webOnly: true,
  check({ url }, report) {
    if (url.input.includes('%25')) reportMatches(url, tailOf(url), ENCODED_TWICE, report);
  },
  message: 'This looks encoded twice: the server will see an escape, not the character.',
  examples: {
    reported: [['https://example.com/my«%2520»file?q=caf«%25C3%25A9»']],
    accepted: ['https://example.com/50%25-off', 'https://example.com/go?to=https%3A%2F%2Fb.example%2Fmy%2520file'],
  },
};

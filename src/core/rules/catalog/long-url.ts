import type { Rule } from '../rule';
import { LONGEST, Feature } from '../features';

export const longUrl: Rule = {
  id: 'long-url',
  title: `Over ${LONGEST} characters`,
  level: 'note',
  explanation: 'A long URL is cut short in search results and is harder to read and share.',
  advice: 'Give new pages shorter addresses. Moving an existing page is seldom worth it.',
  needs: Feature.Long,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    if (url.end - url.start > LONGEST) report(url.start + LONGEST, url.end);
  },
  // The length itself would give away that of a masked secret.
  message: `The URL is longer than ${LONGEST} characters.`,
  examples: {
    reported: [[`https://example.com/${'very-'.repeat(19)}«long»`]],
    accepted: ['https://example.com/short'],
  },
};

import { Trait } from '../../url/traits';
import { encodeIllegalCharacters } from '../fixes/characters';
import { INVISIBLE_SET } from '../invisible';
import { reportMatches, tailOf } from '../matches';
import type { Rule } from '../rule';

const NON_ASCII = new RegExp(`[^\\0-\\x7f${INVISIBLE_SET}]+`, 'gu');

export const nonAscii: Rule = {
  id: 'non-ascii',
  title: 'Non-ASCII character',
  level: 'note',
  explanation: 'Browsers encode it as UTF-8, but other clients refuse it or use another encoding, and so ask for another page.',
  advice: 'Percent-encode it as UTF-8 in links and sitemaps.',
  needs: Trait.NonAscii,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    reportMatches(url, tailOf(url), NON_ASCII, report);
  },
  message: 'The URL has characters outside ASCII that are not percent-encoded.',
  fixes: [encodeIllegalCharacters],
  examples: {
    reported: [['https://example.com/caf«é»', 'https://example.com/caf%C3%A9']],
    accepted: ['https://example.com/caf%C3%A9', 'https://bücher.example/'],
  },
};

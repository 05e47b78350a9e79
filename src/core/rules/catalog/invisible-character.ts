import { codePointName } from '../../text/char';
import { Trait } from '../../url/traits';
import { removeInvisibleCharacters } from '../fixes/characters';
import { INVISIBLE } from '../invisible';
import { reportMatches, textOf } from '../matches';
import { EVERY_ROLE, type Rule } from '../rule';

const NAMED_IN_MESSAGE = 3;

export const invisibleCharacter: Rule = {
  id: 'invisible-character',
  title: 'Invisible character',
  level: 'warning',
  explanation:
    'A zero-width, direction or control character, or a special space, makes the URL differ from what it appears to be. ' +
    'Joiners and variation selectors that a script or an emoji needs are not reported.',
  advice: 'Remove the character, which most likely came with pasted text.',
  needs: Trait.NonAscii | Trait.Control,
  inAnyGrammar: true,
  alsoFor: EVERY_ROLE,
  check({ url }, report) {
    reportMatches(url, url, INVISIBLE, report);
  },
  message(url, span) {
    const names = [...new Set(textOf(url, span))].map(codePointName);
    const list = names.slice(0, NAMED_IN_MESSAGE).join(', ') + (names.length > NAMED_IN_MESSAGE ? ' and more' : '');
    return `The URL is not what it appears to be: it holds the invisible ${names.length > 1 ? 'characters' : 'character'} ${list}.`;
  },
  fixes: [removeInvisibleCharacters],
  examples: {
    reported: [
      ['https://example.com/docs«\u200b»/a', 'https://example.com/docs/a'],
      ['https://exam«\u200d»ple.com/«\u202e»fdp.exe', 'https://example.com/fdp.exe'],
    ],
    accepted: ['https://example.com/می\u200cخواهم', 'https://example.com/?q=👩\u200d💻❤\ufe0f'],
  },
};

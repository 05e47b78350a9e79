import { Trait } from '../../url/traits';
import { encodeIllegalCharacters } from '../fixes/characters';
import { pathOf, queryOf, reportMatches } from '../matches';
import type { Rule } from '../rule';

/** Spaces, and backslashes before the query, have rules of their own. */
const IN_PATH = /["<>[\]^`{|}]+/g;
const AFTER_PATH = /["#<>\\^`{|}]+/g;

export const illegalCharacter: Rule = {
  id: 'illegal-character',
  title: 'Illegal character',
  level: 'note',
  explanation: 'Browsers put up with characters such as "|", "^" and braces, but strict parsers and some servers refuse the URL.',
  advice: 'Percent-encode the character where the links are made.',
  needs: Trait.Illegal,
  webOnly: true,
  check({ url }, report) {
    reportMatches(url, pathOf(url), IN_PATH, report);
    reportMatches(url, queryOf(url), AFTER_PATH, report);
    reportMatches(url, { start: url.queryEnd + 1, end: url.end }, AFTER_PATH, report);
  },
  message: 'Strict parsers refuse this character unless it is percent-encoded.',
  fixes: [encodeIllegalCharacters],
  examples: {
    reported: [['https://example.com/css?family=Lato«|»Roboto', 'https://example.com/css?family=Lato%7CRoboto']],
    accepted: ['https://example.com/?a[]=1&b=(2)#c'],
  },
};

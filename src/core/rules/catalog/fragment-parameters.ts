import { Trait } from '../../url/traits';
import { reportMatches } from '../matches';
import type { Rule } from '../rule';

/** A fragment that is a route (`#/a?b=1`), pairs (`#t=10`) or a text directive (`#:~:text=…`) is meant for the page. */
const PARAMETERS = /^(?:[/!]|[^?&]*=).*|:~:.*|((?<=[?&])[\w.[\]%-]+=.*)/g;

export const fragmentParameters: Rule = {
  id: 'fragment-parameters',
  title: 'Parameters in the fragment',
  level: 'note',
  explanation: 'Nothing after "#" is sent to the server. Either the query was added in the wrong place, or a "#" in a value needs "%23".',
  advice: 'Put the parameters before the "#".',
  needs: Trait.Hash,
  webOnly: true,
  check({ url }, report) {
    if ((url.traits & Trait.Equals) !== 0) reportMatches(url, { start: url.queryEnd + 1, end: url.end }, PARAMETERS, report);
  },
  message: 'These parameters follow the "#", so they never reach the server.',
  examples: {
    reported: [['https://example.com/docs#install?«lang=en»'], ['https://example.com/?color=#fff&«size=2»']],
    accepted: [
      'https://example.com/docs?lang=en#install',
      'https://example.com/#:~:text=word',
      'https://example.com/a.mp4#t=10',
      'https://example.com/#/items?page=2',
    ],
  },
};

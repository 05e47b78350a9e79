import { Trait } from '../../url/traits';
import { pathOf, reportMatches } from '../matches';
import type { Rule } from '../rule';

export const encodedSlash: Rule = {
  id: 'encoded-slash',
  title: 'Encoded slash',
  level: 'note',
  explanation: 'Servers and proxies treat "%2F" in a path differently: as part of a name, as a separator, or as a reason to answer 404.',
  advice: 'Check that the server accepts it, or use names with no slash.',
  needs: Trait.Percent,
  webOnly: true,
  check({ url }, report) {
    reportMatches(url, pathOf(url), /(?:%2f)+/gi, report);
  },
  message: 'Servers disagree about whether an encoded slash separates path segments.',
  examples: {
    reported: [['https://example.com/projects/team«%2F»lib']],
    accepted: ['https://example.com/login?next=%2Fhome'],
  },
};

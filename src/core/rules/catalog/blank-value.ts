import { Trait } from '../../url/traits';
import { reportPairs } from '../matches';
import type { Rule } from '../rule';

export const blankValue: Rule = {
  id: 'blank-value',
  title: 'Blank value',
  level: 'note',
  explanation: 'JavaScript keeps "debug=" as an empty string, while Python\'s "parse_qs" drops it. Often a variable was not filled in.',
  advice: 'Leave empty parameters out of links, and find the variable that was not filled in.',
  needs: Trait.Equals,
  check({ url }, report) {
    reportPairs(url.queryPairs, ({ keyEnd, end }) => keyEnd + 1 === end, report);
  },
  message: 'This parameter has a blank value, which some servers drop.',
  examples: {
    reported: [['https://example.com/?«debug=»&a=1']],
    accepted: ['https://example.com/?debug', 'https://example.com/?data=YQ=='],
  },
};

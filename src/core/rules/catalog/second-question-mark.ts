import { Trait } from '../../url/traits';
import { joinParameters, strayQuestionMarks } from '../fixes/separators';
import { reportSpans } from '../matches';
import type { Rule } from '../rule';

export const secondQuestionMark: Rule = {
  id: 'second-question-mark',
  title: 'Second question mark',
  level: 'warning',
  explanation:
    'Only the first "?" begins the query. After a second one, a parameter is read as part of the one before it. ' +
    'A value that is itself a URL or a path is not reported.',
  advice: 'Join further parameters with "&", above all where campaign tags are appended.',
  needs: Trait.Question,
  webOnly: true,
  check({ url }, report) {
    reportSpans(strayQuestionMarks(url), report);
  },
  message: 'The query has already begun, so this "?" starts no new parameter. Parameters are joined with "&".',
  fixes: [joinParameters],
  examples: {
    reported: [
      ['https://example.com/a?x=1«?»utm_source=y', 'https://example.com/a?x=1&utm_source=y'],
      ['https://example.com/a?«?»x=1', 'https://example.com/a?x=1'],
    ],
    accepted: ['https://example.com/?next=/a?b=1', 'https://example.com/?to=item.php?id=1', 'https://example.com/?q=why?&page=2'],
  },
};

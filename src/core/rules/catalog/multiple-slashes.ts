import { Trait } from '../../url/traits';
import { collapseSlashes } from '../fixes/path';
import { REPEATED_SLASHES } from '../fixes/path';
import { pathOf, reportMatches } from '../matches';
import type { Rule } from '../rule';

export const multipleSlashes: Rule = {
  id: 'multiple-slashes',
  title: 'Multiple slashes',
  level: 'note',
  explanation: 'Some servers merge them and so serve a duplicate page; others answer 404. They usually come from joining two strings.',
  advice: 'Mend the template that joins the path, and redirect to the single slash.',
  needs: Trait.DoubleSlash,
  webOnly: true,
  forSearchEngines: true,
  check({ url }, report) {
    reportMatches(url, pathOf(url), REPEATED_SLASHES, report);
  },
  message: 'The path has several slashes in a row.',
  fixes: [collapseSlashes],
  examples: {
    reported: [['https://example.com/docs«//»a', 'https://example.com/docs/a']],
    accepted: ['https://archive.example/2015/https://example.com/', 'https://example.com/?to=//b.example'],
  },
};

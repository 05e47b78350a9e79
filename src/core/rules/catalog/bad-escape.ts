import { BAD_ESCAPE } from '../../url/percent';
import { assumedPort } from '../../url/schemes';
import { Trait } from '../../url/traits';
import { encodeIllegalCharacters, encodePassword } from '../fixes';
import { hasEscapes, reportMatches, tailOf } from '../matches';
import type { Rule } from '../rule';

export const badEscape: Rule = {
  id: 'bad-escape',
  title: 'Bad percent escape',
  level: 'warning',
  explanation: 'Many servers answer 400 to a "%" that two hex digits do not follow, and decoders throw. A percent sign is written "%25".',
  needs: Trait.Percent,
  check({ url }, report) {
    if (url.hasUserinfo && url.form !== 'jdbc' && assumedPort(url.scheme.split('+', 1)[0]) !== undefined) {
      reportMatches(url, { start: url.authorityStart, end: url.hostStart }, BAD_ESCAPE, report);
    }
    if (hasEscapes(url)) reportMatches(url, tailOf(url), BAD_ESCAPE, report);
  },
  message: 'This "%" is not followed by two hex digits; a percent sign is written "%25".',
  fixes: [encodeIllegalCharacters, encodePassword],
  examples: {
    reported: [
      ['https://example.com/sale/50«%»?q=«%»zz', 'https://example.com/sale/50%25?q=%25zz'],
      ['postgres://ann:fa«%»ke@db.example/app', 'postgres://ann:fa%25ke@db.example/app'],
    ],
    accepted: ['https://example.com/sale/50%25', 'https://example.com/caf%E9', 's3://bucket/100%'],
  },
};

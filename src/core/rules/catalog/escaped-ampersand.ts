import { Trait } from '../../url/traits';
import { escapedAmpersands, unescapeAmpersands } from '../fixes/separators';
import { reportSpans } from '../matches';
import { isLink, type Rule } from '../rule';

export const escapedAmpersand: Rule = {
  id: 'escaped-ampersand',
  title: 'HTML-escaped ampersand',
  level: 'warning',
  explanation:
    'The URL was escaped for HTML once too often. The server gets "amp;utm_medium" for "utm_medium", so that parameter is lost. ' +
    'In code, which may be writing HTML, this is only a note.',
  advice: 'Write a plain "&" in the ad, mail or template that holds the link.',
  needs: Trait.Ampersand,
  webOnly: true,
  check({ url }, report) {
    reportSpans(escapedAmpersands(url), report);
  },
  isSurelyBroken: (subject) => isLink(subject) || (subject.isListed === true && subject.usage !== 'record'),
  message: 'The query has a literal "&amp;", so the name of the next parameter begins with "amp;".',
  fixes: [unescapeAmpersands],
  examples: {
    reported: [['https://example.com/?a=1«&amp;»b=2«&amp%3Bamp%3B»c=3', 'https://example.com/?a=1&b=2&c=3']],
    accepted: ['https://example.com/?a=1&amp=1', 'https://example.com/?q=fish%26amp%3Bchips'],
  },
};

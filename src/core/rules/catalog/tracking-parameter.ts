import { formDecode } from '../../url/percent';
import { Trait } from '../../url/traits';
import { removeTracking } from '../fixes/query';
import { reportSpans, textOf } from '../matches';
import { TRACKING_VENDORS } from '../../url/parameter-classes';
import type { Rule } from '../rule';
import { trackingPairs } from '../tracking';

export const trackingParameter: Rule = {
  id: 'tracking-parameter',
  title: 'Tracking parameter',
  level: 'hint',
  explanation: 'It does not change the page. Shared, it credits every visit to one campaign or person, and crawlers see a duplicate.',
  advice: 'Keep tracking out of internal links and sitemaps, and name the plain page as canonical.',
  needs: Trait.Question,
  webOnly: true,
  check({ url }, report, settings) {
    reportSpans(trackingPairs(url, settings), report);
  },
  message(url, span) {
    const key = formDecode(textOf(url, span).split('=', 1)[0]);
    const vendor = TRACKING_VENDORS.get(key);
    return vendor ? `${key} is a tracking parameter (${vendor}).` : 'Your settings name this as a tracking parameter.';
  },
  fixes: [removeTracking],
  examples: {
    reported: [
      ['https://example.com/?«utm_source=news»&id=7&«gclid=x»#top', 'https://example.com/?id=7#top'],
      ['https://example.com/a?«fbclid=x»', 'https://example.com/a'],
    ],
    accepted: [
      'https://example.com/?ref=main&utm_zone=33&q=utm_source',
      'https://go.example.com/UnsubscribePage.html?mkt_tok=x',
      'https://urldefense.com/v3/__https://example.com/?utm_source=news__;!!a!b$',
    ],
  },
};

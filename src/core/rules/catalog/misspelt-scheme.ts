import { Trait } from '../../url/traits';
import { Feature } from '../features';
import { correctScheme } from '../fixes/scheme';
import type { Rule } from '../rule';
import { schemeTypo } from '../scheme-typos';

export const misspeltScheme: Rule = {
  id: 'misspelt-scheme',
  title: 'Misspelt or doubled scheme',
  level: 'warning',
  explanation:
    'No client knows "htps" or "hhttps". With no colon, "https//" begins a relative path, and in "http://https://" the host is "https".',
  advice: 'Correct the scheme in the links.',
  needs: Feature.NotWeb | Feature.OddScheme | Feature.Invalid | Trait.DoubleSlash,
  alsoFor: ['prefix'],
  check({ url }, report) {
    const typo = schemeTypo(url);
    if (typo) report(typo.start, typo.end);
  },
  message: (url) => `The scheme is mistyped, so this does not lead to the site. It was probably meant to be "${schemeTypo(url)?.text}".`,
  fixes: [correctScheme],
  examples: {
    reported: [
      ['«hhttps://»example.com/', 'https://example.com/'],
      ['«htp://»example.com/', 'http://example.com/'],
      ['«httsp://»example.com/', 'https://example.com/'],
      ['«http://https://»example.com/', 'https://example.com/'],
      ['«https://https//»example.com/', 'https://example.com/'],
      ['«https//»example.com/', 'https://example.com/'],
    ],
    accepted: ['ftps://example.com/', 'hdfs://example.com/a', 'hxxps://example.com/', 'https://web.archive.org/web/https://example.com/'],
  },
};

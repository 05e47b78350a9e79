import { codePointName } from '../../text/char';
import { LIMITS } from '../../limits';
import type { Span } from '../../text/span';
import { domainToAscii, domainToUnicode } from '../../url/domain';
import type { ParsedUrl } from '../../url/parsed-url';
import { percentDecode } from '../../url/percent';
import { hostToPunycode } from '../fixes';
import { findMatches, hostOf, reportSpans, textOf } from '../matches';
import { EVERY_ROLE, type Rule } from '../rule';
import { mixedScripts } from '../scripts';
import { Feature } from '../features';

/** IDNA takes three more characters for a dot. Placeholders end a label too. */
const LABEL = /%2e|([^.。．｡${}<>()[\]*|]+?)(?=%2e|[.。．｡${}<>()[\]*|]|$)/gi;

function scriptsOfLabel(url: ParsedUrl, span: Span): ReturnType<typeof mixedScripts> {
  const written = percentDecode(textOf(url, span));
  if (!/[^\0-\x7f]|^xn--/i.test(written)) return [];
  return mixedScripts(domainToUnicode(domainToAscii(written) ?? written));
}

export const lookAlikeHost: Rule = {
  id: 'look-alike-host',
  title: 'Look-alike host',
  level: 'warning',
  explanation:
    'A name that mixes scripts, such as a Cyrillic "а" among Latin letters, looks like another site\'s and leads elsewhere. ' +
    'Latin with Japanese, Chinese or Korean is not reported.',
  needs: Feature.OddHost,
  alsoFor: EVERY_ROLE,
  check({ url }, report) {
    if (url.hostEnd - url.hostStart > LIMITS.internationalHostLength) return;
    reportSpans(
      findMatches(url, hostOf(url), LABEL).filter((label) => scriptsOfLabel(url, label).length > 0),
      report,
    );
  },
  message(url, span) {
    const [main, ...others] = scriptsOfLabel(url, span);
    const odd = others.map(({ name, letters }) => `${name} (${codePointName(letters[0])})`).join(' and ') || 'another script';
    return `The host mixes ${main.name} letters with ${odd}, so it may be imitating another site.`;
  },
  fixes: [hostToPunycode],
  examples: {
    reported: [['https://www.«exаmple».com/', 'https://www.xn--exmple-4nf.com/'], ['https://«xn--exmple-4nf».com/']],
    accepted: ['https://bücher.example/', 'https://пример.example/', 'https://abc日本語テスト.example/', 'https://abc한국.example/'],
  },
};

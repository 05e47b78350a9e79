import { matchEnd, matchesAt } from '../../text/sticky';
import { DIALECTS, type Language } from '../dialects';
import type { RegionKind } from '../regions';
import type { FoundUrl } from '../syntax';
import { readUrl } from '../text';
import { hasLinkSyntax, isLinkTarget } from './link-target';

/** `https//example.com` and `https;//example.com`. */
const COLON_LEFT_OUT = /https?;?\/\/(?<![\w/.%-]https?;?\/\/)(?=[\w-]{1,63}[.:]\w)/y;
/** As a link's target this is a relative path, which nobody means, unless it is a file's name. */
const BARE_WWW =
  /www\.(?<=[("'<={: ]www\.)(?=[\w-]{1,63}\.[a-z]{2})(?![\w.-]{1,200}\.(?:js|md|html?|css|conf|json|txt|png|jpg|svg|pdf)\b)/y;

/** Finds where one may begin. It runs on every file, so it is kept simple enough for V8 to skip along. */
export const typoSearch = (language: Language): RegExp => (hasLinkSyntax(language) ? /https?;?\/\/|www\.(?<!\/www\.)/g : /https?;?\/\//g);

/** A mistyped link that has lost its colon or its whole scheme. */
export function readTypo(language: Language, text: string, start: number, region: RegionKind | undefined): FoundUrl | undefined {
  const isBareHost = matchesAt(BARE_WWW, text, start) && isLinkTarget(language, text, start, region);
  const body = isBareHost ? start : matchEnd(COLON_LEFT_OUT, text, start);
  return body < 0 ? undefined : { ...readUrl(text, start, body, DIALECTS[language](text, start, region)), kind: 'schemeless' };
}

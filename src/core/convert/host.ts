import { asMeant } from '../url/broken-password';
import { hostToPunycode, hostToUnicode } from '../rules/fixes/host';
import { DEFAULT_RULE_SETTINGS } from '../rules/linter';
import type { Fix } from '../rules/rule';
import type { Edit } from '../text/span';
import { ParsedUrl } from '../url/parsed-url';

/** The host is read on its own, because the quick fixes leave it alone under a scheme such as `ssh` or `postgres`. */
function editHost(url: ParsedUrl, fix: Fix): Edit[] {
  const { hostStart, hostEnd } = asMeant(url);
  const host = new ParsedUrl(url.input.slice(hostStart, hostEnd), undefined, 'schemeless');
  return fix.edits(host, DEFAULT_RULE_SETTINGS).map(({ start, end, text }) => ({ start: hostStart + start, end: hostStart + end, text }));
}

export const toPunycode = (url: ParsedUrl): Edit[] => editHost(url, hostToPunycode);

export const fromPunycode = (url: ParsedUrl): Edit[] => editHost(url, hostToUnicode);

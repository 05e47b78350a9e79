import { ENTITIES } from '../dialects/markup';

const BASE_OR_COMMENT = /<!--[^]*?-->|<base\s(?:[^<>]*?\s)?href\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi;

/** What a page's first `<base href>` says, which may itself be relative. */
export function baseOf(html: string): string | undefined {
  const base = [...html.matchAll(BASE_OR_COMMENT)].find(([match]) => !match.startsWith('<!--'));
  return base && ENTITIES.decode(base.slice(1).join('').trim());
}

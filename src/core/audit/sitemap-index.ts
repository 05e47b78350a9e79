import { textOf } from '../files/utf8';
import type { OpenSource } from '../sources';
import { counted } from '../text/words';
import { percentDecode } from '../url/percent';

const NAMED = 20;

/** The last segment of its path. It never leads to another folder. */
function fileNameOf(location: string): string {
  const path = location.split(/[?#]/, 1)[0];
  const name = percentDecode(path).split(/[\\/]/).findLast(Boolean) ?? '';
  return /^\.+$/.test(name) ? '' : name;
}

/** The files that an index lists, once each. */
export async function sitemapNames(index: OpenSource): Promise<string[]> {
  const names = new Set<string>();
  for await (const { size, bytes, urls } of index.read(index.likeliestColumn, () => false))
    for (let row = 0; row < size; row++) names.add(fileNameOf(textOf(bytes, urls.starts[row], urls.ends[row])));
  return [...names].filter(Boolean);
}

/** A download may have been unpacked, or packed since. */
export const namesToTry = (name: string): string[] => [name, name.endsWith('.gz') ? name.slice(0, -'.gz'.length) : `${name}.gz`];

export function describeMissing(names: readonly string[]): string {
  const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
  return `${counted(names.length, 'sitemap')} of this index ${names.length === 1 ? 'is' : 'are'} not beside it: ${names.slice(0, NAMED).join(', ')}${more}.`;
}

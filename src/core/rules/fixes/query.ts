import { type Edit, minimalEdit } from '../../text/span';
import type { ParsedUrl } from '../../url/parsed-url';
import type { QueryPair } from '../../url/query';
import { textOf } from '../matches';
import { trackingPairs } from '../tracking';
import type { Fix } from '../rule';

/** Each pair goes with one `&`, and the last to go takes the `?` along. The others stay as they are written. */
export function removePairs(url: ParsedUrl, removed: readonly QueryPair[]): Edit[] {
  const starts = new Set(removed.map(({ start }) => start));
  const isRemoved = ({ start }: QueryPair): boolean => starts.has(start);
  const pairs = url.queryPairs;
  const firstKept = pairs.findIndex((pair) => !isRemoved(pair));
  if (firstKept < 0) return pairs.length === 0 ? [] : [{ start: url.pathEnd, end: url.queryEnd, text: '' }];
  const leading = firstKept === 0 ? [] : [{ start: pairs[0].start, end: pairs[firstKept].start, text: '' }];
  return leading.concat(
    pairs
      .slice(firstKept)
      .filter(isRemoved)
      .map(({ start, end }) => ({ start: start - 1, end, text: '' })),
  );
}

export const removeTracking: Fix = {
  id: 'remove-tracking',
  title: 'Remove tracking parameters',
  edits: (url, settings) => removePairs(url, trackingPairs(url, settings)),
};

export const sortParameters: Fix = {
  id: 'sort-parameters',
  title: 'Sort parameters',
  edits(url) {
    // The order within one name, as of `a=2&a=1` or `a[][x]=1&a[][y]=2`, is data.
    const sorted = url.queryPairs
      .map((pair) => ({ pair, name: pair.key.split('[', 1)[0] }))
      .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    return url.queryPairs.flatMap((place, index) => minimalEdit(url.input, place, textOf(url, sorted[index].pair)));
  },
};

export const removeFragment: Fix = {
  id: 'remove-fragment',
  title: 'Remove the fragment',
  edits: (url) => (url.hasFragment ? [{ start: url.queryEnd, end: url.end, text: '' }] : []),
};

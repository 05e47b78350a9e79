// The built-in sorts would need a string for each row, or a call for each comparison.
import type { Job } from '../../text/job';
import type { Dictionary } from './dictionary';

/** A stable counting sort by a whole number up to `highest`. */
export function sortByNumber(items: Uint32Array, keyOf: (item: number) => number, highest: number): Uint32Array {
  const keys = items.map(keyOf);
  const places = new Uint32Array(highest + 2);
  for (let index = 0; index < keys.length; index++) places[keys[index] + 1]++;
  for (let key = 1; key <= highest; key++) places[key] += places[key - 1];
  const sorted = new Uint32Array(items.length);
  for (let index = 0; index < keys.length; index++) sorted[places[keys[index]]++] = items[index];
  return sorted;
}

/** By id, how many of `ids` sort before it. A three-way radix quicksort, which asks for a further key only where `goesOn`. */
function* rank(
  unsorted: Uint32Array,
  size: number,
  keyAt: (id: number, depth: number) => number,
  goesOn: (key: number) => boolean,
): Job<Uint32Array> {
  const ids = unsorted.slice();
  const keys = new Float64Array(ids.length);
  const ranks = new Uint32Array(size);
  const pending = ids.length > 0 ? [{ from: 0, to: ids.length, depth: 0, hasKeys: false }] : [];
  let work = 0;
  for (let range = pending.pop(); range; range = pending.pop()) {
    const { from, to, depth } = range;
    if (to - from === 1) {
      ranks[ids[from]] = from;
      continue;
    }
    if (!range.hasKeys) for (let index = from; index < to; index++) keys[index] = keyAt(ids[index], depth);
    const pivot = keys[from + Math.floor(Math.random() * (to - from))];
    const { equalFrom, equalTo } = partition(keys, ids, from, to, pivot);
    if (equalTo < to) pending.push({ from: equalTo, to, depth, hasKeys: true });
    if (goesOn(pivot)) pending.push({ from: equalFrom, to: equalTo, depth: depth + 1, hasKeys: false });
    else for (let index = equalFrom; index < equalTo; index++) ranks[ids[index]] = equalFrom;
    if (from < equalFrom) pending.push({ from, to: equalFrom, depth, hasKeys: true });
    if ((work += to - from + 8) < 2 ** 17) continue;
    work = 0;
    yield from / ids.length;
  }
  return ranks;
}

export const rankTexts = (texts: Dictionary, ids: Uint32Array): Job<Uint32Array> =>
  rank(
    ids,
    texts.size,
    (id, depth) => texts.sortKey(id, depth * 6),
    (key) => key % 257 > 0,
  );

/** None of `ids` may be NaN. */
export const rankNumbers = (numbers: Float64Array, ids: Uint32Array): Job<Uint32Array> =>
  rank(
    ids,
    numbers.length,
    (id) => numbers[id],
    () => false,
  );

function partition(keys: Float64Array, ids: Uint32Array, from: number, to: number, pivot: number): { equalFrom: number; equalTo: number } {
  let equalFrom = from;
  let equalTo = to;
  for (let index = from; index < equalTo;) {
    const key = keys[index];
    const here = index;
    if (key <= pivot) index++;
    if (key === pivot) continue;
    const there = key < pivot ? equalFrom++ : --equalTo;
    const id = ids[here];
    keys[here] = keys[there];
    ids[here] = ids[there];
    keys[there] = key;
    ids[there] = id;
  }
  return { equalFrom, equalTo };
}

/** The `limit` first of `ids`, without sorting the rest. Those that tie keep their order. */
export function firstOf(ids: Uint32Array, limit: number, compare: (a: number, b: number) => number): number[] {
  let first: number[] = [];
  let bar = -1;
  for (let index = 0; index < ids.length && limit > 0; index++) {
    if (bar >= 0 && compare(ids[index], bar) >= 0) continue;
    if (first.push(ids[index]) < limit * 2) continue;
    first = first.sort(compare).slice(0, limit);
    bar = first[limit - 1];
  }
  return first.sort(compare).slice(0, limit);
}

// The built-in sorts cannot pause, and would need a string for each row.
import type { Job } from '../../text/job';
import { sequence } from './numbers';
import { inSlices, Slice } from './slices';

/** A stable counting sort by a small whole number. */
export function* sortByNumber(items: Uint32Array, keyOf: (item: number) => number, isDescending: boolean): Job<Uint32Array> {
  const keys = new Uint32Array(items.length);
  let highest = 0;
  yield* inSlices(items.length, Slice.Light, (from, to) => {
    for (let index = from; index < to; index++) highest = Math.max(highest, (keys[index] = keyOf(items[index])));
  });
  const places = new Uint32Array(highest + 2);
  yield* inSlices(items.length, Slice.Light, (from, to) => {
    for (let index = from; index < to; index++) {
      if (isDescending) keys[index] = highest - keys[index];
      places[keys[index] + 1]++;
    }
  });
  for (let key = 1; key <= highest; key++) places[key] += places[key - 1];
  const sorted = new Uint32Array(items.length);
  yield* inSlices(items.length, Slice.Light, (from, to) => {
    for (let index = from; index < to; index++) sorted[places[keys[index]]++] = items[index];
  });
  return sorted;
}

const UNITS = 3;
const RADIX = 0x10001;

/** A few characters from `from` on, as one number that sorts as they do. */
export function packUnits(text: string, from: number, end: number): number {
  let key = 0;
  for (let index = from; index < from + UNITS; index++) key = key * RADIX + (index < end ? text.charCodeAt(index) + 1 : 0);
  return key;
}

/** For each text, how many sort before it: a three-way radix quicksort. `unitsAt` gives `packUnits` of a text from an offset. */
export function* rankTexts(count: number, unitsAt: (id: number, offset: number) => number): Job<Uint32Array> {
  const ids = sequence(count);
  const keys = new Float64Array(count);
  const ranks = new Uint32Array(count);
  const pending: { from: number; to: number; offset: number; hasKeys: boolean }[] = [{ from: 0, to: count, offset: 0, hasKeys: false }];
  const load = (from: number, to: number, offset: number): void => {
    for (let index = from; index < to; index++) keys[index] = unitsAt(ids[index], offset);
  };
  let work = 0;
  for (let range = pending.pop(); range; range = pending.pop()) {
    const { from, to, offset } = range;
    if (to - from === 1) {
      ranks[ids[from]] = from;
      continue;
    }
    for (let start = from; start < to; start += Slice.Light) {
      const end = Math.min(to, start + Slice.Light);
      if (!range.hasKeys) load(start, end, offset);
      if ((work += end - start + 8) < Slice.Light) continue;
      work = 0;
      yield from / count;
    }
    const pivot = keys[from + Math.floor(Math.random() * (to - from))];
    const { equalFrom, equalTo } = partition(keys, ids, from, to, pivot);
    if (equalTo < to) pending.push({ from: equalTo, to, offset, hasKeys: true });
    if (pivot % RADIX > 0) pending.push({ from: equalFrom, to: equalTo, offset: offset + UNITS, hasKeys: false });
    else for (let index = equalFrom; index < equalTo; index++) ranks[ids[index]] = equalFrom;
    if (from < equalFrom) pending.push({ from, to: equalFrom, offset, hasKeys: true });
  }
  return ranks;
}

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

import type { Job } from '../../text/job';

/** Items in one slice, where each costs a few strings or a parse. A slice's objects then fit the processor's caches. */
export const SLICE = 512;

/** `weight` is the cost of an item, in parses. Loops that only read typed arrays need no slices. */
export function* inSlices(items: Uint32Array, work: (slice: Uint32Array) => void, weight = 1): Job<void> {
  const size = Math.ceil(SLICE / weight);
  for (let from = 0; from < items.length; from += size) {
    if (from > 0) yield from / items.length;
    work(items.subarray(from, from + size));
  }
}

export const each = (items: Uint32Array, visit: (item: number) => void, weight = 1): Job<void> =>
  inSlices(items, (slice) => slice.forEach((item) => visit(item)), weight);

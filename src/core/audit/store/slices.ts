import type { Job } from '../../text/job';

/** Items in one slice of a job, by what an item costs. */
export const enum Slice {
  /** Reading typed arrays. */
  Light = 32_768,
  /** Building a few strings. */
  Heavy = 2048,
}

export function* inSlices(count: number, size: number, work: (from: number, to: number) => void): Job<void> {
  for (let from = 0; from < count; from += size) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + size));
  }
  if (count > size / 8) yield 1;
}

export function* keep(items: Uint32Array, test: (item: number) => boolean): Job<Uint32Array> {
  const kept = new Uint32Array(items.length);
  let count = 0;
  yield* inSlices(items.length, Slice.Light, (from, to) => {
    for (let index = from; index < to; index++) if (test(items[index])) kept[count++] = items[index];
  });
  return kept.subarray(0, count);
}

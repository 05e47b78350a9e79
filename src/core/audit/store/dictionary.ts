import { codeAt } from '../../text/char';
import { Numbers } from './numbers';

/** So many texts are kept as strings. Later ones are read again from their origin when they are needed. */
const KEPT_TEXTS = 65_536;
/** No file can be made to collide in advance. Results never depend on it. */
const SEED = (Math.random() * 2 ** 32) | 0;

export function hashOf(text: string, scope = 0): number {
  let hash = SEED ^ Math.imul(scope, 0x85ebca6b);
  const last = text.length - 1;
  for (let index = 0; index <= last; index += 2) {
    hash = Math.imul(hash ^ codeAt(text, index) ^ (index < last ? codeAt(text, index + 1) << 16 : 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

const SHARD_BITS = 5;

const shardOf = (hash: number): number => hash >>> (32 - SHARD_BITS);
const firstSlot = (slots: Int32Array, hash: number): number => (hash << 1) & (slots.length - 1);
const nextSlot = (slots: Int32Array, slot: number): number => (slot + 2) & (slots.length - 1);

function doubled(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(old.length * 2);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let slot = firstSlot(slots, old[from]);
    while (slots[slot + 1] !== 0) slot = nextSlot(slots, slot);
    slots[slot] = old[from];
    slots[slot + 1] = old[from + 1];
  }
  return slots;
}

/**
 * Numbers distinct texts from 0 without holding a string for each. A hash only finds candidates: texts are always compared.
 * Equal texts in different scopes, such as the values of two keys, are different entries.
 */
export class Dictionary {
  size = 0;
  /** Open addressing, with a hash and then an id + 1 in each slot. Each shard grows by itself, so that no step takes long. */
  private readonly shards = Array.from({ length: 2 ** SHARD_BITS }, () => new Int32Array(8));
  private readonly shardSizes = new Int32Array(2 ** SHARD_BITS);
  /** Only keeps the compiler from dropping the reads of `prefetch`. */
  protected prefetched = 0;
  private readonly scopes = new Numbers();
  private readonly early: string[] = [];
  private readonly kept = new Map<number, string>();

  constructor(private readonly readAgain: (id: number) => string) {}

  text(id: number): string {
    return id < KEPT_TEXTS ? this.early[id] : (this.kept.get(id) ?? this.readAgain(id));
  }

  scope(id: number): number {
    return this.scopes.get(id);
  }

  /** -1 for an unknown text. */
  find(text: string, scope = 0): number {
    const hash = hashOf(text, scope);
    const slots = this.shards[shardOf(hash)];
    return slots[this.slotOf(slots, text, scope, hash) + 1] - 1;
  }

  /** A new text gets the id `size`. */
  add(text: string, mustKeep: boolean, scope = 0, hash = hashOf(text, scope)): number {
    const shard = shardOf(hash);
    const slots = this.shards[shard];
    const slot = this.slotOf(slots, text, scope, hash);
    if (slots[slot + 1] > 0) return slots[slot + 1] - 1;
    const id = this.size++;
    slots[slot] = hash;
    slots[slot + 1] = id + 1;
    if (scope > 0) this.scopes.set(id, scope);
    if (id < KEPT_TEXTS) this.early.push(text);
    else if (mustKeep) this.kept.set(id, text);
    if (++this.shardSizes[shard] * 3 > slots.length) this.shards[shard] = doubled(slots);
    return id;
  }

  /** In a large dictionary each new text waits for memory. This reads many slots at once, which takes little longer than one. */
  prefetch(hashes: readonly number[]): void {
    if (this.size < KEPT_TEXTS) return;
    let read = 0;
    for (const hash of hashes) {
      const slots = this.shards[shardOf(hash)];
      read |= slots[firstSlot(slots, hash)];
    }
    this.prefetched = read;
  }

  private slotOf(slots: Int32Array, text: string, scope: number, hash: number): number {
    for (let slot = firstSlot(slots, hash); ; slot = nextSlot(slots, slot)) {
      const id = slots[slot + 1] - 1;
      if (id < 0 || (slots[slot] === hash && this.scopes.get(id) === scope && this.text(id) === text)) return slot;
    }
  }
}

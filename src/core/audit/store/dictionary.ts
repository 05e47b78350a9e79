import { codeAt } from '../../char';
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

/**
 * Numbers distinct texts from 0 without holding a string for each. A hash only finds candidates: texts are always compared.
 * Equal texts in different scopes, such as the values of two keys, are different entries.
 */
export class Dictionary {
  size = 0;
  /** Open addressing, with a hash and then an id + 1 in each slot. */
  private slots = new Int32Array(32);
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
    return this.slots[this.slotOf(text, scope, hashOf(text, scope)) + 1] - 1;
  }

  /** A new text gets the id `size`. */
  add(text: string, mustKeep: boolean, scope = 0, hash = hashOf(text, scope)): number {
    const slot = this.slotOf(text, scope, hash);
    if (this.slots[slot + 1] > 0) return this.slots[slot + 1] - 1;
    const id = this.size++;
    this.slots[slot] = hash;
    this.slots[slot + 1] = id + 1;
    if (scope > 0) this.scopes.set(id, scope);
    if (id < KEPT_TEXTS) this.early.push(text);
    else if (mustKeep) this.kept.set(id, text);
    if (this.size * 3 > this.slots.length) this.grow();
    return id;
  }

  /** In a large dictionary each new text waits for memory. This reads many slots at once, which takes little longer than one. */
  prefetch(hashes: readonly number[]): void {
    const { slots } = this;
    this.prefetched = hashes.reduce((sum, hash) => sum | slots[(hash << 1) & (slots.length - 1)], 0);
  }

  private slotOf(text: string, scope: number, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (id < 0 || (slots[slot] === hash && this.scopes.get(id) === scope && this.text(id) === text)) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

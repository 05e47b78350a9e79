let Memory: new (bytes: number) => ArrayBufferLike = ArrayBuffer;

/** From now on, keeps texts where other threads can read them. Not for a browser, which cannot decode from there. */
export function shareMemory(): void {
  Memory = SharedArrayBuffer;
}

export const allocate = (bytes: number): ArrayBufferLike => new Memory(bytes);

type NumberArray = Uint8Array | Uint16Array | Uint32Array | Int32Array;

/** One that is not copied again on its way to another thread. */
export function sharedCopy<Copied extends NumberArray>(numbers: Copied): Copied {
  const copy = new (numbers.constructor as new (buffer: ArrayBufferLike) => Copied)(allocate(numbers.byteLength));
  copy.set(numbers);
  return copy;
}

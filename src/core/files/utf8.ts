// Browsers, workers and Node all have these.
declare const TextDecoder: new (
  label: string,
  options?: { fatal?: boolean; ignoreBOM?: boolean },
) => { readonly encoding: string; decode(bytes?: Uint8Array, options?: { stream: boolean }): string };
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array;
  encodeInto(text: string, bytes: Uint8Array): { read: number; written: number };
};

export const Decoder = TextDecoder;
export const UTF8_ENCODER = new TextEncoder();
const UTF8_DECODER = new TextDecoder('utf-8', { ignoreBOM: true });

/** Stands for bytes that could not be decoded. */
export const REPLACEMENT = '\ufffd';

export const textOf = (bytes: Uint8Array, start: number, end: number): string => UTF8_DECODER.decode(bytes.subarray(start, end));

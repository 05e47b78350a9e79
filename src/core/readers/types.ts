// How others read one URL, as plain JSON. Texts keep their control characters: pass them through `visible` to show them.

export interface ReadOptions {
  /** What a relative reference is resolved against. */
  readonly base?: string;
  /** Python's `scheme`: used where the URL has none. */
  readonly scheme: string;
  readonly allowFragments: boolean;
  readonly keepBlankValues: boolean;
}

export interface Readings {
  readonly readers: readonly ReaderReport[];
  /** Plain sentences. Two spellings of the same thing, such as a default port written or dropped, are none. */
  readonly disagreements: readonly string[];
}

export interface ReaderReport {
  readonly name: string;
  /** Set where the reader throws, and then it has no fields. */
  readonly error?: string;
  readonly fields: readonly ReaderField[];
}

export interface ReaderField {
  readonly name: string;
  readonly value: string;
}

import type { FoundUrl, Syntax, UrlKind } from '../scan/syntax';
import type { SourceField } from './field';

/** How to parse a row's URL, or why it has none. */
export const enum RowKind {
  /** With a scheme. */
  Absolute,
  /** `example.com/catalog` */
  Schemeless,
  /** `/a?b=1` */
  Target,
  /** A log's host and target, where it gives no scheme. It parses as `Schemeless` does, but is no mistake. */
  Hosted,
  /** A document's `../a`, as it is written. Only on request. */
  Reference,
  /** An entry that is no URL. This kind and those after it are unreadable, and their bytes are the entry as it is written. */
  NoUrl,
  /** Text that is no record of the file's format, or has zero bytes in it. */
  NoRecord,
  /** A URL with bytes that are not in the file's encoding. */
  Damaged,
}

const ROW_KINDS: Partial<Record<UrlKind, RowKind>> = {
  target: RowKind.Target,
  schemeless: RowKind.Schemeless,
  reference: RowKind.Reference,
};

export const rowKindOf = (kind: UrlKind): RowKind => ROW_KINDS[kind] ?? RowKind.Absolute;

export const isUnreadable = (kind: RowKind): boolean => kind >= RowKind.NoUrl;

/** For each row, a range of `Batch.bytes`. An empty one is no value. */
export interface Ranges {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

export interface FieldRanges extends Ranges {
  readonly field: SourceField;
}

/** A URL that stands among other words, which decide its role and may tell the rules to ignore it. */
export interface UrlInText {
  readonly row: number;
  readonly text: string;
  readonly syntax: Syntax;
  readonly found: FoundUrl;
}

/** Some thousand rows, by column. Its memory is used again for the next batch, so copy what you keep. */
export interface Batch {
  readonly size: number;
  readonly bytes: Uint8Array;
  /** The URL's value in UTF-8: joined from its fields, and with the file's escapes undone. */
  readonly urls: Ranges;
  /** Each is a `RowKind`. */
  readonly kinds: Uint8Array;
  /** Where the URL is written: its line and character, both from 0, and its length, in UTF-16 units as the editor counts. */
  readonly lines: Int32Array;
  readonly characters: Int32Array;
  readonly lengths: Int32Array;
  /** The wanted fields as they are written. A value is `field.read(textOf(bytes, start, end))`. */
  readonly fields: readonly FieldRanges[];
  /** In order of row. Lists, tables and logs have few or none. */
  readonly inText: readonly UrlInText[];
  /** The whole lines of the file up to the end of this batch, where it is read by lines. */
  readonly linesRead: number;
}

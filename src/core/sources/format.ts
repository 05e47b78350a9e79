import type { Family } from '../scan/languages';
import type { Chunk } from './chunk';
import type { SourceField } from './field';
import type { Records } from './records';

export type SourceKind = 'document' | 'list' | 'table' | 'log' | 'har' | 'sitemap' | 'sitemap index';

/** The start of a file, which decides its format. It ends with a whole line, if it has one. */
export interface Sample {
  readonly name: string;
  readonly family: Family;
  readonly text: string;
  readonly chunk: Chunk;
}

/** What a format makes of one file. */
export interface Reader {
  readonly kind: SourceKind;
  /** As in "W3C log". */
  readonly title: string;
  /** The places that hold URLs. */
  readonly columns: readonly string[];
  readonly likeliestColumn: number;
  /** `read` may add to them. */
  readonly fields: readonly SourceField[];
  /** For the user, once the file is read. */
  readonly notice?: string;
  /** For a format whose records are not lines: the whole file is one chunk. */
  readonly readsWhole?: boolean;
  /** Whether every line so far has been read as it would be straight after the sample, so that the file can be read in parts. */
  readonly isLineByLine?: boolean;
  /**
   * Hands each record of `chunk` to `records`. `column` is an index into `columns`, or -1 for all.
   * Gives the offset of a record that the chunk does not finish, or else its length.
   */
  read(chunk: Chunk, records: Records, column: number): number;
}

/** Undefined unless the format accounts for the sample's records. */
export type Format = (sample: Sample) => Reader | undefined;

/** The share of `items` that pass, or 0 if there are none. */
export const shareOf = <Item>(items: readonly Item[], passes: (item: Item) => boolean): number =>
  items.filter(passes).length / Math.max(items.length, 1);

/** `offset` is into the sample's text. */
export const linesBefore = ({ text, chunk }: Sample, offset: number): number => text.slice(0, offset).split(chunk.lineBreak).length - 1;

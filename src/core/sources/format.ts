import type { Chunk } from './chunk';
import type { SourceField } from './field';
import type { Rows } from './rows';

/** The start of a file, which decides its format. */
export interface Sample {
  readonly name: string;
  /** Whole lines, unless one line is longer than the sample. */
  readonly text: string;
  readonly lineBreak: string;
}

/** Adds the records of `chunk` to `rows`, and gives the offset where an unfinished one begins, or else the chunk's length. */
export type ReadChunk = (chunk: Chunk, rows: Rows) => number;

/** What a format makes of one file. */
export interface Reader {
  /** As in "Apache or nginx log". */
  readonly title: string;
  /** The places that hold URLs. */
  readonly columns: readonly string[];
  readonly likeliestColumn: number;
  readonly fields: readonly SourceField[];
  /** `column` is an index into `columns`, or -1 for all. */
  read(column: number): ReadChunk;
}

export interface Format {
  /** Undefined unless the format accounts for the sample's records. */
  detect(sample: Sample): Reader | undefined;
}

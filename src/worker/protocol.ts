// What the extension host and the audit's worker ask of each other. Texts here are exact: the host masks or seals what it passes on.
import type { ExportFormat } from '../core/vocabulary/audit-formats';
import type { Settings } from '../core/settings';
import type { Span } from '../core/text/span';
import type { Choices, Progress, Purpose, Remark, ComparedSide } from '../webview/audit/protocol';

export interface InputFile {
  readonly uri: string;
  readonly name: string;
  /** `document` for text that only the editor has. */
  readonly place: 'document' | 'storage';
  /** Set for a file on this machine's disk. */
  readonly path?: string;
  readonly size: number;
  readonly encoding: string;
  readonly languageId?: string;
  readonly isIgnored: boolean;
  /** It is open with unsaved changes, but too large for the editor to give extensions its text. */
  readonly hasUnseenEdits?: boolean;
  /** Changes when its text does. */
  readonly stamp: string;
}

export interface Listing {
  readonly files: readonly InputFile[];
  readonly skipped: readonly Remark[];
}

export interface CorpusRequest extends Listing {
  readonly id: number;
  readonly title: string;
  readonly purpose: Purpose | undefined;
  readonly settings: Settings;
  readonly relative: boolean;
  /** By URI. */
  readonly columns: Readonly<Record<string, number>>;
  readonly ranges?: readonly Span[];
}

export interface ShowRequest {
  /** The ids of readings. */
  readonly main: number;
  readonly others: readonly number[];
  readonly choices: Choices;
  readonly pageTypes: Settings['pageTypes'];
}

/** A row, named so that it can be found again in a later reading. */
export interface RowBookmark {
  readonly side: ComparedSide;
  readonly row: number;
  readonly uri: string;
  readonly line: number;
  readonly column: number;
  readonly text: string;
}

export interface WriteRequest {
  readonly format: ExportFormat;
  /** The name of one group's file. */
  readonly group?: string;
  /** Without it, the bytes are given back. */
  readonly path?: string;
}

/** The worker's own are the methods of `Service`. */
export interface HostFunctions {
  /** Some lines of an open document, and the line after them if there is one. */
  linesOf(uri: string, first: number): { text: string; next?: number };
  bytesOf(uri: string): PromiseLike<Uint8Array>;
  /** The files of these names in the same folder. */
  listBeside(reading: number, uri: string, names: readonly string[]): Promise<readonly InputFile[]>;
  report(progress: Progress): void;
}

/** The machine's own files, which only a worker under Node can reach. */
export interface Disk {
  read(path: string): AsyncIterable<Uint8Array>;
  write(path: string, texts: AsyncIterable<string>): Promise<void>;
}

/** Set by whoever no longer wants the work. */
export interface Cancellation {
  isCancellationRequested: boolean;
}

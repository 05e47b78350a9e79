import { minimalEdit, type Span } from '../../text/span';
import { decodedOffsets, hasNonUtf8Bytes, percentDecode, percentEncode } from '../../url/percent';
import { encodeAround, withWholePlaceholders } from './placeholders';

/** A stretch of the old text that is kept, or new text. */
export type KeptOrTyped = Span | string;

export const render = (pieces: readonly KeptOrTyped[], textOf: (span: Span) => string): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece))).join('');

const NONE: ReadonlySet<string> = new Set();

export interface CodecOptions {
  /** Punctuation that is written as it is. The rest is escaped, quotes and brackets too, so that no file's syntax can trip on it. */
  readonly literal: string;
  /** Escapes that would mean something else if they were decoded. With these, an escape that is typed stays one. */
  readonly keptEscapes?: RegExp;
  /** Nothing is escaped, because whoever reads it decodes nothing. */
  readonly isVerbatim?: boolean;
  readonly plusIsSpace?: boolean;
  readonly writesSpaceAsPlus?: boolean;
  /** Those that the URL already holds. */
  readonly placeholders?: ReadonlySet<string>;
}

/** One stretch of a URL as a person edits it: decoded for reading, and encoded again only where it changed. */
export class Codec {
  readonly decoded: string;
  private readonly keptEscapes: RegExp | undefined;
  private offsets: number[] | undefined = undefined;

  constructor(
    private readonly input: string,
    readonly span: Span,
    private readonly options: CodecOptions,
  ) {
    // A byte that is not UTF-8 can only be shown as its escape, so then `%25` has to be one too.
    this.keptEscapes = options.keptEscapes ?? (hasNonUtf8Bytes(this.raw) ? /(%25)/ : undefined);
    this.decoded = this.decode(this.raw);
  }

  get raw(): string {
    return this.input.slice(this.span.start, this.span.end);
  }

  encode(text: string): string {
    const { literal, isVerbatim, writesSpaceAsPlus, placeholders = NONE } = this.options;
    if (isVerbatim) return text;
    const unsafe = `[^\\w.~${literal}%-]+|%${this.keptEscapes ? '(?![0-9a-fA-F]{2})' : ''}`;
    const encoded = encodeAround(text, placeholders, (plain) => percentEncode(plain, new RegExp(unsafe, 'g')));
    return writesSpaceAsPlus ? encoded.replaceAll('%20', '+') : encoded;
  }

  /** Where a stretch of `decoded` is in the input. */
  sourceOf({ start, end }: Span): Span {
    this.offsets ??= this.findOffsets();
    return { start: this.offsets[start], end: this.offsets[end] };
  }

  /** Pieces of `decoded`, as pieces of the input. */
  lift(pieces: readonly KeptOrTyped[]): KeptOrTyped[] {
    return pieces.map((piece) => (typeof piece === 'string' ? this.encode(piece) : this.sourceOf(piece)));
  }

  /** Keeps the spelling of both ends, unless that would join or split an escape or a character. */
  retype(text: string): KeptOrTyped[] {
    const { length } = this.decoded;
    const least = minimalEdit(this.decoded, { start: 0, end: length }, text).at(0);
    if (!least) return [this.span];
    const edit = withWholePlaceholders(this.decoded, least, this.options.placeholders ?? NONE);
    const pieces = this.lift([{ start: 0, end: edit.start }, edit.text, { start: edit.end, end: length }]);
    const whole = this.encode(text);
    return this.decode(render(pieces, ({ start, end }) => this.input.slice(start, end))) === this.decode(whole) ? pieces : [whole];
  }

  /** Text to decode and kept escapes, by turns. */
  private stretches(raw: string): string[] {
    const text = this.options.plusIsSpace ? raw.replaceAll('+', ' ') : raw;
    return this.keptEscapes ? text.split(this.keptEscapes) : [text];
  }

  private decode(raw: string): string {
    return this.stretches(raw)
      .map((text, index) => (index % 2 === 0 ? percentDecode(text) : text))
      .join('');
  }

  private findOffsets(): number[] {
    const offsets: number[] = [];
    let start = this.span.start;
    for (const [index, text] of this.stretches(this.raw).entries()) {
      for (const offset of index % 2 === 0 ? decodedOffsets(text).slice(0, -1) : [0, 1, 2]) offsets.push(start + offset);
      start += text.length;
    }
    return [...offsets, start];
  }
}

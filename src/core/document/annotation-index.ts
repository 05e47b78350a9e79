import type { Job } from '../text/job';
import { LIMITS } from '../limits';
import type { Linter } from '../rules/linter';
import type { Syntax } from '../scan/syntax';
import type { Span } from '../text/span';
import { type Counts, type LensedUrls, MARK_KINDS, type MarkKind, type Annotations, annotationsOf, MOST_MARKS } from './annotations';
import { locateFrom, type TextSource } from './window';

interface Block {
  start: number;
  end: number;
  /** How far the block has moved since its marks were made. */
  shift: number;
  readonly counts: Counts;
  /** Those that come after the first `MOST_MARKS` of the document are counted and not kept. */
  readonly marks: Annotations;
}

export interface DocumentSummary {
  readonly counts: Counts;
  /** The first `MOST_MARKS` of each kind. */
  readonly marks: Annotations;
}

const lacksMarks = ({ counts, marks }: Block, before: Counts): boolean =>
  MARK_KINDS.some((kind) => marks[kind].length < counts[kind] && before[kind] < MOST_MARKS[kind]);

/** A document's marks, block by block, so that an edit costs a scan of the blocks near it alone. */
export class AnnotationIndex {
  /** In order. The gaps between them are still to be scanned. */
  private blocks: Block[] = [];

  constructor(
    private readonly syntax: Syntax,
    private readonly linter: Linter,
    private readonly lensedUrls: LensedUrls,
  ) {}

  /** `replaced` became `length` characters. Any running `summarize` must be dropped. */
  edit(replaced: Span, length: number): void {
    const { reach } = this.syntax;
    const growth = length - (replaced.end - replaced.start);
    this.blocks = this.blocks.filter(({ start, end }) => end + reach < replaced.start || start - reach > replaced.end);
    for (const block of this.blocks) {
      if (block.start < replaced.start) continue;
      block.start += growth;
      block.end += growth;
      block.shift += growth;
    }
  }

  *summarize(source: TextSource): Job<DocumentSummary> {
    const { blocks } = this;
    const counts: Counts = { urls: 0, problems: 0, hints: 0, lensed: 0 };
    for (let index = 0, position = 0; position < source.length; position = blocks[index++].end) {
      if (blocks.at(index)?.start !== position || lacksMarks(blocks[index], counts)) {
        const following = blocks.at(blocks.at(index)?.start === position ? index + 1 : index)?.start ?? source.length;
        const block = this.read(source, { start: position, end: Math.min(position + LIMITS.block, following) }, counts);
        let overtaken = 0;
        while ((blocks.at(index + overtaken)?.start ?? Infinity) < block.end) overtaken++;
        blocks.splice(index, overtaken, block);
        yield block.end / source.length;
      }
      counts.urls += blocks[index].counts.urls;
      for (const kind of MARK_KINDS) counts[kind] += blocks[index].counts[kind];
    }
    return { counts, marks: { problems: this.first('problems'), hints: this.first('hints'), lensed: this.first('lensed') } };
  }

  private read(source: TextSource, span: Span, before: Counts): Block {
    const { urls, next } = locateFrom(source, this.syntax, span);
    const marks = annotationsOf(urls, this.linter, this.lensedUrls);
    const counts = { urls: urls.length, problems: marks.problems.length, hints: marks.hints.length, lensed: marks.lensed.length };
    for (const kind of MARK_KINDS) if (before[kind] >= MOST_MARKS[kind]) marks[kind].length = 0;
    return { start: span.start, end: next, shift: 0, counts, marks };
  }

  private first<Kind extends MarkKind>(kind: Kind): Annotations[Kind][number][] {
    const first: Annotations[Kind][number][] = [];
    for (const { marks, shift } of this.blocks) {
      for (const mark of marks[kind]) {
        if (first.length === MOST_MARKS[kind]) return first;
        first.push({ ...mark, start: mark.start + shift, end: mark.end + shift });
      }
    }
    return first;
  }
}

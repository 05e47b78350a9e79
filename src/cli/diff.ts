import { maskedTextOf } from '../core/audit/masking';
import { LocatedUrl } from '../core/document/located-url';
import { visible } from '../core/text/visible';
import { MASK } from '../core/secrets/find';
import type { FoundUrl, Syntax } from '../core/scan/syntax';
import { applyEdits, type Edit, type Span } from '../core/text/span';
import { indexOrEnd } from '../core/text/sticky';
import { visibleLines } from './terminal';

/** The span ends before the line feed. */
interface Line extends Span {
  readonly number: number;
}

/** The lines that the edits touch, before them and after. A safe fix adds and removes no line. */
function changedLines(text: string, edits: readonly Edit[]): [before: Line[], after: Line[]] {
  const before: Line[] = [];
  const after: Line[] = [];
  let growth = 0;
  for (let start = 0, number = 1, next = 0; next < edits.length; number++) {
    const end = indexOrEnd(text, '\n', start);
    if (edits[next].start <= end) {
      const movedStart = start + growth;
      for (; next < edits.length && edits[next].start <= end; next++)
        growth += edits[next].text.length - (edits[next].end - edits[next].start);
      before.push({ number, start, end });
      after.push({ number, start: movedStart, end: end + growth });
    }
    start = end + 1;
  }
  return [before, after];
}

/** For each line, the masks of its URLs' secrets, at offsets in the line. A URL in a quoted cell can run over several. */
function masksOf(text: string, syntax: Syntax, lines: readonly Line[]): Edit[][] {
  const masks = lines.map((): Edit[] => []);
  let first = 0;
  const url = (found: FoundUrl): void => {
    while (first < lines.length && lines[first].end <= found.start) first++;
    for (let index = first; index < lines.length && lines[index].start < found.end; index++) {
      const line = lines[index];
      const located = new LocatedUrl(text, syntax, found);
      for (const { start, end } of maskedTextOf(located.url).secrets.map((secret) => located.sourceSpan(secret))) {
        if (start < line.end && end > line.start)
          masks[index].push({ start: Math.max(start, line.start) - line.start, end: end - line.start, text: MASK });
      }
    }
  };
  syntax.scan(text, 0, text.length, { url });
  return masks;
}

/**
 * A unified diff with no context, since the lines around a URL can hold other secrets.
 * Gives whether it is exact: unless `reveal`, secrets are masked and control characters are named.
 */
export function* diffOf(
  name: string,
  text: string,
  edits: readonly Edit[],
  syntax: Syntax,
  reveal: boolean,
): Generator<string, boolean, void> {
  const texts = [text, applyEdits(text, edits)];
  const lines = changedLines(text, edits);
  const masks = reveal ? undefined : texts.map((own, side) => masksOf(own, syntax, lines[side]));
  let isExact = true;
  const lineOf = (side: number, index: number): string => {
    const { start, end } = lines[side][index];
    const exact = texts[side].slice(start, end + 1);
    const feed = end < texts[side].length ? '\n' : '';
    const line = masks ? visibleLines(applyEdits(texts[side].slice(start, end), masks[side][index]) + feed) : exact;
    isExact &&= line === exact;
    return `${'-+'[side]}${line}${feed ? '' : '\n\\ No newline at end of file\n'}`;
  };
  let output = `--- ${visible(name)}\n+++ ${visible(name)}\n`;
  for (const [index, { number }] of lines[0].entries()) {
    output += `@@ -${number} +${number} @@\n${lineOf(0, index)}${lineOf(1, index)}`;
    if (output.length < 65_536) continue;
    yield output;
    output = '';
  }
  yield output;
  return isExact;
}

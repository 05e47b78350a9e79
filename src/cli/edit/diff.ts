// Diffs with no context, since the lines around a URL can hold other secrets.
import { sep } from 'node:path';
import type { UrlChange } from '../../core/document/write/change';
import { masked } from '../../core/secrets';
import { lineStart, Positions } from '../../core/text/lines';
import { applyEdits, type Edit } from '../../core/text/span';
import { indexOrEnd } from '../../core/text/sticky';
import { visible } from '../../core/text/visible';
import { ParsedUrl } from '../../core/url/parsed-url';

type Batches = Iterable<readonly UrlChange[]>;

/** `patch` and git want forward slashes, also on Windows. */
function headOf(name: string): string {
  const path = visible(name.replaceAll(sep, '/'));
  return `--- ${path}\n+++ ${path}\n`;
}

/** Each URL before and after, masked, and nothing else of its line. */
export function* maskedDiff(name: string, text: string, batches: Batches): Generator<string, void, void> {
  const positions = new Positions(text);
  const shown = (url: ParsedUrl): string => visible(masked(url, 'shared'));
  const hunkOf = ({ span, before, after }: UrlChange): string => {
    const { line } = positions.at(span.start);
    return `@@ -${line} +${line} @@\n-${shown(before)}\n+${shown(new ParsedUrl(after, undefined, before.form))}\n`;
  };
  yield headOf(name);
  for (const changes of batches) yield changes.map(hunkOf).join('');
}

/** Whole lines, with the edits in them. */
interface Hunk {
  readonly start: number;
  end: number;
  readonly edits: Edit[];
}

function* hunksOf(text: string, batches: Batches): Generator<Hunk, void, void> {
  let hunk: Hunk | undefined;
  for (const changes of batches) {
    for (const edit of changes.flatMap(({ edits }) => edits)) {
      if (hunk && edit.start >= hunk.end && text[hunk.end - 1] === '\n') {
        yield hunk;
        hunk = undefined;
      }
      hunk ??= { start: lineStart(text, '\n', edit.start), end: 0, edits: [] };
      if (edit.end >= hunk.end) hunk.end = Math.min(text.length, indexOrEnd(text, '\n', edit.end) + 1);
      hunk.edits.push(edit);
    }
  }
  if (hunk) yield hunk;
}

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
const rangeOf = (line: number, { length }: readonly string[]): string => (length === 1 ? `${line}` : `${line},${length}`);
const marked = (mark: string, lines: readonly string[]): string =>
  lines.map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`)).join('');

/** What `patch -p0` applies. `mark` is the byte order mark that `text` had in its file, if any. */
export function* exactDiff(name: string, text: string, mark: string, batches: Batches): Generator<string, void, void> {
  const positions = new Positions(text, /\n/g);
  let addedLines = 0;
  yield headOf(name);
  for (const hunk of hunksOf(text, batches)) {
    const { line } = positions.at(hunk.start);
    const lead = line === 1 ? mark : '';
    const before = linesOf(lead + text.slice(hunk.start, hunk.end));
    const after = linesOf(lead + applyEdits(text, hunk.edits, hunk));
    yield `@@ -${rangeOf(line, before)} +${rangeOf(line + addedLines, after)} @@\n${marked('-', before)}${marked('+', after)}`;
    addedLines += after.length - before.length;
  }
}

import { veilOf } from '../core/audit/masking';
import { visible } from '../core/inspect/visible';
import { MASK } from '../core/rules/secrets';
import type { Syntax } from '../core/scan/syntax';
import { applyEdits, type Edit } from '../core/span';
import { locatedBlocks } from './located';
import { visibleLines } from './terminal';

const linesIn = (text: string): string[] => text.split(/(?<=\n)/);

/** The lines, with the secrets of their URLs masked. */
function maskedLines(text: string, syntax: Syntax): string[] {
  const masks: Edit[] = [];
  for (const block of locatedBlocks(text, syntax)) {
    for (const located of block) {
      for (const secret of veilOf(located.url).secrets) {
        const span = located.sourceSpan(secret);
        masks.push({ ...span, text: MASK + text.slice(span.start, span.end).replace(/[^\n]/g, '') });
      }
    }
  }
  return linesIn(applyEdits(text, masks));
}

/**
 * A unified diff with no context, since the lines around a URL can hold other secrets. A safe fix adds and removes no line.
 * Gives whether it is exact: unless `reveal`, secrets are masked and control characters are named.
 */
export function* diffOf(name: string, before: string, after: string, syntax: Syntax, reveal: boolean): Generator<string, boolean, void> {
  const exact = [before, after].map(linesIn);
  const shown = reveal ? exact : [before, after].map((text) => maskedLines(text, syntax));
  let isExact = true;
  const lineOf = (side: number, index: number): string => {
    const line = reveal ? exact[side][index] : visibleLines(shown[side][index]);
    isExact &&= line === exact[side][index];
    return `${'-+'[side]}${line}${line.endsWith('\n') ? '' : '\n\\ No newline at end of file\n'}`;
  };
  let output = `--- ${visible(name)}\n+++ ${visible(name)}\n`;
  for (let index = 0; index < exact[0].length; index++) {
    if (exact[0][index] !== exact[1][index]) output += `@@ -${index + 1} +${index + 1} @@\n${lineOf(0, index)}${lineOf(1, index)}`;
    if (output.length < 65_536) continue;
    yield output;
    output = '';
  }
  yield output;
  return isExact;
}

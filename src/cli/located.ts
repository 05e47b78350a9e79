import { LocatedUrl } from '../core/document/located-url';
import { LIMITS } from '../core/limits';
import type { Syntax } from '../core/scan/syntax';

/** Every URL of a text, a block at a time. */
export function* locatedBlocks(text: string, syntax: Syntax): Generator<LocatedUrl[]> {
  for (let from = 0; from < text.length;) {
    const block: LocatedUrl[] = [];
    from = syntax.scan(text, from, from + LIMITS.block, { url: (found) => block.push(new LocatedUrl(text, syntax, found)) });
    yield block;
  }
}

import { finish, type Job } from '../text/job';
import { LIMITS } from '../limits';
import { DEFAULT_RULE_SETTINGS, isSurelyNormal, Linter } from '../rules/linter';
import { chooseSyntax } from '../scan';
import type { FoundUrl, Syntax } from '../scan/syntax';
import { applyEdits, type Edit } from '../text/span';
import { IGNORE_COMMENT, isIgnoredLine } from './ignore';
import { LocatedUrl } from './located-url';
import { type Change, safeEditsInPlace, verifyAll } from './verify';

export interface Normalization {
  /** In order. */
  readonly edits: Edit[];
  readonly changedUrls: number;
}

/** Every safe fix in `text`. */
export function* normalize(text: string, syntax: Syntax, linter: Linter): Job<Normalization> {
  const edits: Edit[] = [];
  let hasIgnoreComment: boolean | undefined;
  let changedUrls = 0;
  for (let from = 0; from < text.length;) {
    const changes: Change[] = [];
    const url = (found: FoundUrl): void => {
      if (isSurelyNormal(found.value)) return;
      const located = new LocatedUrl(text, syntax, found);
      const safe = linter.safeEdits(located);
      if (safe.length === 0) return;
      hasIgnoreComment ??= text.includes(IGNORE_COMMENT);
      if (!(hasIgnoreComment && isIgnoredLine(text, found))) changes.push({ located, edits: safe });
    };
    const next = syntax.scan(text, from, from + LIMITS.block, { url });
    for (const [index, verified] of (changes.length > 0 ? verifyAll(changes, from) : []).entries()) {
      const { located } = changes[index];
      const own = verified ?? located.sourceEdits(safeEditsInPlace(located, linter));
      for (const edit of own) edits.push(edit);
      if (own.length > 0) changedUrls++;
    }
    from = next;
    yield from / text.length;
  }
  return { edits, changedUrls };
}

/** `text` with every safe fix applied, under the default settings. */
export const normalizeText = (text: string, fileName: string): string =>
  applyEdits(text, finish(normalize(text, chooseSyntax(text, fileName), new Linter(DEFAULT_RULE_SETTINGS))).edits);

import { finish, type Job } from '../text/job';
import { LIMITS } from '../limits';
import { isSurelyNormal, type Linter } from '../rules/linter';
import { FileContext } from '../scan/context';
import type { Usage } from '../vocabulary/usage';
import type { FoundUrl, Syntax } from '../scan/syntax';
import { applyEdits, type Edit, type Span } from '../text/span';
import { DEFAULT_SETTINGS } from '../settings';
import { Checker } from './checker';
import { UrlDocument } from './url-document';
import { LocatedUrl } from './located-url';
import { type Change, safeEditsInPlace, verifyAll } from './verify';

/** What happens to one URL. Its span and edits are in the file. */
export interface UrlChange {
  readonly span: Span;
  readonly usage: Usage;
  readonly edits: Edit[];
}

export interface NormalizeOptions {
  /** Values too, not links alone. */
  readonly everywhere?: boolean;
}

export interface NormalizeCounts {
  readonly changedUrls: number;
  /** Values that `everywhere` would change. */
  readonly valuesLeft: number;
}

/** What "Normalize URL" does to `url.input` here. */
export const normalizedUrl = (file: FileContext, located: LocatedUrl, linter: Linter): Edit[] =>
  file.usageAt(located.span) === 'record' ? [] : safeEditsInPlace(located, linter);

/** Hands `emit` the safe fixes of a file in order, a block at a time. */
export function* normalizeFile(
  document: UrlDocument,
  { everywhere = false }: NormalizeOptions,
  emit: (change: UrlChange) => void,
): Job<NormalizeCounts> {
  const { text, syntax } = document;
  const file = new FileContext(() => text, document.file.name, syntax, document.file.languageId);
  let changedUrls = 0;
  let valuesLeft = 0;
  for (let from = 0; from < text.length;) {
    const changes: Change[] = [];
    const url = (found: FoundUrl): void => {
      if (isSurelyNormal(found.value)) return;
      const located = new LocatedUrl(text, syntax, found);
      const safe = document.linterFor(located).safeEdits(located);
      if (safe.length > 0 && file.usageAt(found) !== 'record') changes.push({ located, edits: safe });
    };
    const next = syntax.scan(text, from, from + LIMITS.block, { url });
    for (const [index, verified] of (changes.length > 0 ? verifyAll(changes, from) : []).entries()) {
      const { located } = changes[index];
      const edits = verified ?? located.sourceEdits(safeEditsInPlace(located, document.linterFor(located)));
      if (edits.length === 0) continue;
      const { span } = located;
      const usage = file.usageAt(span);
      if (usage === 'link' || everywhere) {
        changedUrls++;
        emit({ span, usage, edits });
      } else valuesLeft++;
    }
    from = next;
    yield from / text.length;
  }
  return { changedUrls, valuesLeft };
}

/** Use `normalizeFile`. */
export function* normalize(text: string, syntax: Syntax, linter: Linter): Job<{ edits: Edit[]; changedUrls: number }> {
  const edits: Edit[] = [];
  const document = new UrlDocument(text, { name: '' }, new Checker({ ...DEFAULT_SETTINGS, ...linter.settings }), syntax);
  const { changedUrls } = yield* normalizeFile(document, { everywhere: true }, (change) => edits.push(...change.edits));
  return { edits, changedUrls };
}

/** `text` with the safe fixes applied, under the default settings. */
export function normalizeText(text: string, fileName: string, options: NormalizeOptions = {}): string {
  const edits: Edit[][] = [];
  finish(normalizeFile(new UrlDocument(text, { name: fileName }), options, (change) => edits.push(change.edits)));
  return applyEdits(text, edits.flat());
}

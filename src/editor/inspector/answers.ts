import { InspectedUrl } from '../../core/inspect/details/inspected-url';
import { partsOf } from '../../core/inspect/details/parts';
import type { Draft } from '../../core/inspect/edit/draft';
import { type Rebuilt, UrlEditor } from '../../core/inspect/edit/url-editor';
import { type Readings, type ReadOptions, readingsOf } from '../../core/readers';
import { parseLoose } from '../../core/url/loose';
import { ParsedUrl } from '../../core/url/parsed-url';
import type { EditPreview } from '../../webview/inspector/protocol';
import { PastedTarget } from './pasted-target';
import type { EditOutcome, InspectorTarget } from './target';

const STAYS_LAST = 'The code appends to this URL, so its last parameter stays last.';

/** The draft's edits, and what would come of writing them. */
export function plan(target: InspectorTarget, draft: Draft, reveal: boolean): Rebuilt & { readonly outcome?: EditOutcome } {
  const editor = new UrlEditor(target.subject.url, { reveal });
  const attempt = (escapesEnd: boolean): Rebuilt & { readonly outcome?: EditOutcome } => {
    const rebuilt = editor.rebuild(draft, { escapesEnd });
    return 'edits' in rebuilt && rebuilt.edits.length > 0 ? { ...rebuilt, outcome: target.tryEdits(rebuilt.edits) } : rebuilt;
  };
  const plain = attempt(false);
  const escaped = plain.outcome && 'refusal' in plain.outcome ? attempt(true) : undefined;
  return escaped?.outcome && 'value' in escaped.outcome ? escaped : plain;
}

export function previewOf(target: InspectorTarget, draft: Draft, reveal: boolean): EditPreview {
  const { subject, linter } = target;
  const planned = plan(target, draft, reveal);
  if ('problem' in planned) return { isChanged: true, problem: planned.problem, warnings: [] };
  const { url, preview, outcome } = planned;
  const findings = linter.findings({ url, role: subject.role }, 'information').map(({ message }) => message);
  const isRearranged = outcome && 'value' in outcome && outcome.value !== url.input;
  // Only the editor's own preview knows where the old secrets went.
  const shown = isRearranged && preview.input === url.input ? new ParsedUrl(outcome.value, undefined, url.form) : preview;
  return {
    parts: partsOf(new InspectedUrl(shown, reveal)),
    isChanged: outcome !== undefined,
    problem: outcome && 'refusal' in outcome ? outcome.refusal : undefined,
    warnings: [...new Set(findings), ...(isRearranged ? [STAYS_LAST] : [])],
  };
}

/** A pasted reference is read as it was pasted, beside its base. */
export const targetReadings = (target: InspectorTarget, options: ReadOptions, reveal: boolean): Readings =>
  target instanceof PastedTarget
    ? readingsOf(parseLoose(target.text), { ...options, base: target.base }, reveal)
    : readingsOf(target.subject.url, { ...options, base: '' }, reveal);

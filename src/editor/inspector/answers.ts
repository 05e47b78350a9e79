import { InspectedUrl } from '../../core/inspect/details/inspected-url';
import { partsOf } from '../../core/inspect/details/parts';
import type { Draft } from '../../core/inspect/edit/draft';
import { UrlEditor } from '../../core/inspect/edit/url-editor';
import { type Readings, type ReadOptions, readUrl } from '../../core/readers';
import { secretSpans } from '../../core/secrets';
import type { Span } from '../../core/text/span';
import { pastedUrl } from '../../core/url/loose';
import type { ParsedUrl } from '../../core/url/parsed-url';
import type { EditPreview } from '../../webview/inspector/protocol';
import { PastedTarget } from './pasted-target';
import type { InspectorTarget } from './target';

export function previewOf(target: InspectorTarget, draft: Draft, reveal: boolean): EditPreview {
  const { subject, linter } = target;
  const rebuilt = new UrlEditor(subject.url, { reveal }).rebuild(draft);
  if ('problem' in rebuilt) return { isChanged: true, problem: rebuilt.problem, warnings: [] };
  const isChanged = rebuilt.edits.length > 0;
  const outcome = isChanged ? target.tryEdits(rebuilt.edits) : undefined;
  const findings = linter.findings({ url: rebuilt.url, role: subject.role }, 'information');
  return {
    parts: partsOf(new InspectedUrl(rebuilt.preview, reveal)),
    isChanged,
    problem: outcome && 'refusal' in outcome ? outcome.refusal : undefined,
    warnings: [...new Set(findings.map(({ message }) => message))],
  };
}

/** A pasted reference is read as it was pasted, beside its base. */
export function readingsOf(target: InspectorTarget, options: ReadOptions, reveal: boolean): Readings {
  const hidden = (url: ParsedUrl): Span[] => (reveal ? [] : secretSpans(url));
  const url = target instanceof PastedTarget ? pastedUrl(target.text, '') : target.subject.url;
  const base = target instanceof PastedTarget ? target.base : '';
  return readUrl(url.input, { ...options, base }, hidden(url), hidden(pastedUrl(base, '')));
}

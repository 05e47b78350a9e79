import * as vscode from 'vscode';
import { InspectedUrl } from '../../core/inspect/details/inspected-url';
import type { Draft, PairDraft } from '../../core/inspect/edit/draft';
import { innerUrl } from '../../core/inspect/details/inner-url';
import { pastedUrl } from '../../core/url/loose';
import { partsOf } from '../../core/inspect/details/parts';
import { UrlEditor } from '../../core/inspect/edit/rebuild';
import { type Readings, type ReadOptions, readUrl } from '../../core/readers';
import type { Span } from '../../core/text/span';
import type { InspectorProtocol, Preview } from '../../webview/inspector/protocol';
import type { Handlers } from '../webview/host';
import { boolean, either, index, listOf, nothing, object, optional, type Guard, string } from '../webview/guards';
import type { Session } from './session';
import { DocumentTarget, ScratchTarget, type Target } from './target';

const text = optional(string);
const span = object<Span>({ start: index, end: index });
const pairs = optional(
  listOf(
    object<PairDraft>({
      source: optional(index),
      key: text,
      value: either(text, (value): value is Draft => draft(value)),
      off: optional(boolean),
    }),
  ),
);
const draft: Guard<Draft> = object<Draft>({
  scheme: text,
  username: text,
  password: text,
  host: text,
  port: text,
  path: text,
  fragment: text,
  query: pairs,
  fragmentPairs: pairs,
});

function previewOf({ subject, linter }: Target, changes: Draft, reveal: boolean): Preview {
  const rebuilt = new UrlEditor(subject.url, { reveal }).rebuild(changes);
  if ('problem' in rebuilt) return { isChanged: true, problem: rebuilt.problem, warnings: [] };
  const findings = linter.findings({ url: rebuilt.url, role: subject.role }, 'information');
  return {
    parts: partsOf(new InspectedUrl(rebuilt.preview, reveal)),
    isChanged: rebuilt.edits.length > 0,
    warnings: [...new Set(findings.map(({ message }) => message))],
  };
}

/** A pasted reference is read as it was pasted, beside its base. */
function readingsOf(target: Target, options: ReadOptions, reveal: boolean): Readings {
  const maskedTextOf = (pasted: string): InspectedUrl['maskedText'] => new InspectedUrl(pastedUrl(pasted, ''), reveal).maskedText;
  if (target instanceof ScratchTarget)
    return readUrl(target.text, { ...options, base: maskedTextOf(target.base).whole }, maskedTextOf(target.text).secrets);
  return readUrl(target.subject.url.input, options, new InspectedUrl(target.subject.url, reveal).maskedText.secrets);
}

/** `publish` sends the session's state to the view. */
export function handlersFor(session: Session, publish: () => void): Handlers<InspectorProtocol> {
  const changing = <Params>(
    accepts: Guard<Params>,
    change: (params: Params) => void | Promise<void>,
  ): { accepts: Guard<Params>; handle(params: Params): Promise<void> } => ({
    accepts,
    async handle(params) {
      await change(params);
      publish();
    },
  });
  const ifShown = <Result>(id: number, answer: (target: Target) => Result): Result | undefined =>
    id === session.id && session.target ? answer(session.target) : undefined;

  return {
    pin: changing(boolean, (on) => void (session.isPinned = on)),
    compare: changing(boolean, (on) => session.compare(on ? session.target : undefined)),
    scratch: changing(object({ url: text, base: text }), ({ url, base }) => session.paste(url, base)),
    back: changing(nothing, () => {
      const parent = session.target instanceof ScratchTarget ? session.target.parent : undefined;
      if (parent) session.show(parent.now() ?? parent);
    }),
    reveal: changing(object({ id: index, on: boolean }), ({ id, on }) => {
      session.shown(id);
      session.isRevealed = on;
    }),
    openNested: changing(object({ id: index, span }), (params) => {
      const target = session.shown(params.id);
      const inner = innerUrl(target.subject.url, params.span, { reveal: session.isRevealed });
      if (inner === undefined) throw new Error('Reveal the secrets first: on its own, this URL would show one.');
      session.show(new ScratchTarget(inner, '', target));
    }),
    fix: changing(object({ id: index, fixId: string }), ({ id, fixId }) => {
      const target = session.shown(id);
      return session.apply(target, target.linter.offers(target.subject).find(({ fix }) => fix.id === fixId)?.edits ?? []);
    }),
    normalize: changing(object({ id: index }), ({ id }) => session.apply(session.shown(id), session.shown(id).safeEdits)),
    edit: changing(object({ id: index, on: boolean }), ({ id, on }) => {
      const { refusal } = new UrlEditor(session.shown(id).subject.url, { reveal: true });
      if (refusal !== undefined) throw new Error(refusal);
      session.draft = on ? {} : undefined;
      session.refresh();
    }),
    apply: changing(object({ id: index, draft }), (params) => {
      const target = session.shown(params.id);
      const rebuilt = new UrlEditor(target.subject.url, { reveal: session.isRevealed }).rebuild(params.draft);
      if ('problem' in rebuilt) throw new Error(rebuilt.problem);
      return session.apply(target, rebuilt.edits);
    }),
    preview: {
      accepts: object({ id: index, draft }),
      handle: (params) =>
        ifShown(params.id, (target) => {
          session.draft &&= params.draft;
          return previewOf(target, params.draft, session.isRevealed);
        }),
    },
    read: {
      accepts: object({ id: index, options: object({ scheme: string, allowFragments: boolean, keepBlankValues: boolean }) }),
      handle: ({ id, options }) => ifShown(id, (target) => readingsOf(target, options, session.isRevealed)),
    },
    select: {
      accepts: object({ id: index, span }),
      async handle(params) {
        const target = session.shown(params.id);
        if (target instanceof DocumentTarget && params.span.end <= target.subject.url.input.length) await target.select(params.span);
      },
    },
    copy: {
      accepts: object({ id: index }),
      handle: ({ id }) => vscode.env.clipboard.writeText(session.shown(id).subject.url.input).then(() => true as const),
    },
  };
}

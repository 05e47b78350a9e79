import * as vscode from 'vscode';
import type { Draft, PairDraft } from '../../core/inspect/edit/draft';
import { InnerUrl } from '../../core/inspect/edit/inner-url';
import { UrlEditor } from '../../core/inspect/edit/url-editor';
import type { Span } from '../../core/text/span';
import type { InspectorProtocol } from '../../webview/inspector/protocol';
import { boolean, either, type Guard, index, listOf, nothing, object, oneOf, optional, string } from '../webview/guards';
import type { Handlers } from '../webview/host';
import { plan, previewOf, targetReadings } from './answers';
import { InnerTarget } from './inner-target';
import type { InspectorSession } from './session';
import type { InspectorTarget } from './target';

const boxName = oneOf('url', 'base');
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
  driverValues: optional(listOf(object({ source: index, text: string }))),
});

/** `publish` sends the session's state to the view. */
export function handlersFor(session: InspectorSession, publish: () => void): Handlers<InspectorProtocol> {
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
  const ifShown = <Result>(id: number, answer: (target: InspectorTarget) => Result): Result | undefined =>
    id === session.id && session.target ? answer(session.target) : undefined;

  return {
    pin: changing(boolean, (on) => void (session.isPinned = on)),
    compare: changing(boolean, (on) => session.compare(on ? session.target : undefined)),
    type: changing(object({ box: boxName, text: string, conceal: boolean }), (params) => {
      const typed = session.boxes[params.box].retyped(params.text);
      session.fillBoxes({ [params.box]: params.conceal ? typed.concealed() : typed });
    }),
    conceal: changing(boxName, (box) => session.fillBoxes({ [box]: session.boxes[box].concealed() })),
    back: changing(nothing, () => {
      const parent = session.target?.parent;
      if (parent) session.show(parent.now() ?? parent);
    }),
    reveal: changing(object({ id: index, on: boolean }), ({ id, on }) => {
      session.shown(id);
      session.isRevealed = on;
    }),
    openNested: changing(object({ id: index, span }), (params) => {
      const target = session.shown(params.id);
      const inner = InnerUrl.at(target.subject.url, params.span);
      if (!inner) throw new Error('That value is not a URL.');
      if (!session.isRevealed && inner.wouldShowSecret) throw new Error('Reveal the secrets first: on its own, this URL would show one.');
      session.show(new InnerTarget(target, inner));
    }),
    fix: changing(object({ id: index, fixId: string }), ({ id, fixId }) =>
      session.apply(id, ({ linter, subject }) => linter.offers(subject).find(({ fix }) => fix.id === fixId)?.edits ?? []),
    ),
    normalize: changing(object({ id: index }), ({ id }) => session.apply(id, (target) => target.safeEdits)),
    edit: changing(object({ id: index, on: boolean }), ({ id, on }) => {
      const { refusal } = new UrlEditor(session.shown(id).subject.url, { reveal: true });
      if (refusal !== undefined) throw new Error(refusal);
      session.draft = on ? {} : undefined;
      session.refresh();
    }),
    apply: changing(object({ id: index, draft }), (params) =>
      session.apply(params.id, (target) => {
        const rebuilt = plan(target, params.draft, session.isRevealed);
        if ('problem' in rebuilt) throw new Error(rebuilt.problem);
        return rebuilt.edits;
      }),
    ),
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
      handle: ({ id, options }) => ifShown(id, (target) => targetReadings(target, options, session.isRevealed)),
    },
    select: {
      accepts: object({ id: index, span }),
      async handle(params) {
        const target = session.shown(params.id);
        if (params.span.end <= target.subject.url.input.length) await target.select?.(params.span);
      },
    },
    copy: {
      accepts: object({ id: index }),
      handle: ({ id }) => vscode.env.clipboard.writeText(session.shown(id).subject.url.input).then(() => true as const),
    },
  };
}

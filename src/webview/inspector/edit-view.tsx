import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Draft, PairList, UrlForm } from '../../core/inspect/edit/draft';
import { visible } from '../../core/text/visible';
import { ColouredUrl } from '../shared/coloured-url';
import { Button, Notice } from '../shared/controls';
import { useAnswer } from '../shared/use-answer';
import { host } from './host';
import type { InspectorState, ShownUrl } from './protocol';
import { UrlFields } from './url-fields';

/** Whether this URL, or one inside it that is being edited, is signed. */
function touchesSignature(form: UrlForm, draft: Draft): boolean {
  const inList = (list: PairList): boolean =>
    (draft[list] ?? []).some(({ source, value }) => {
      const nested = source === undefined ? undefined : form[list][source].nested;
      return nested !== undefined && value !== undefined && touchesSignature(nested, typeof value === 'object' ? value : {});
    });
  return form.isSigned || inList('query') || inList('fragmentPairs');
}

export function EditView({
  state,
  shown,
  form,
  ...restored
}: {
  state: InspectorState;
  shown: ShownUrl;
  form: UrlForm;
  draft: Draft;
}): JSX.Element {
  const { id, isRevealed } = state;
  const [draft, setDraft] = useState(restored.draft);
  const preview = useAnswer(() => host.request('preview', { id, draft }), [draft, state]);
  const canApply = preview?.isChanged === true && preview.problem === undefined;
  const apply = (): void => host.send('apply', { id, draft });
  const cancel = (): void => host.send('edit', { id, on: false });

  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) element.current?.querySelector('textarea')?.focus();
  }, []);

  // A long URL scrolls, and the part that is being typed should be the one in sight.
  const parts = preview?.parts ?? shown.details.parts;
  const lastParts = useRef(parts);
  useLayoutEffect(() => {
    const changed = parts.findIndex(({ text }, index) => text !== lastParts.current[index]?.text);
    const part = element.current?.querySelector<HTMLElement>(`.url > :nth-child(${changed + 1})`);
    part?.parentElement?.scrollTo({ top: part.offsetTop - part.parentElement.clientHeight / 4 });
    lastParts.current = parts;
  }, [parts]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const isInField = (event.target as Element).matches('.code');
    if (event.isComposing) return;
    if (event.key === 'Escape') cancel();
    else if (event.key === 'Enter' && isInField && !event.shiftKey) apply();
    else return;
    event.preventDefault();
  };

  return (
    <div class="edit" ref={element} onKeyDown={onKeyDown}>
      <div class="preview">
        <ColouredUrl parts={parts} />
        <div class="messages" role="status">
          {preview?.problem !== undefined && <Notice icon="error">{preview.problem}</Notice>}
          {shown.isUnderSignature && <Notice icon="warning">The URL around this one is signed. Editing will break its signature.</Notice>}
          {touchesSignature(form, draft) && <Notice icon="warning">This URL is signed. Editing it will break the signature.</Notice>}
          {preview?.warnings.map((warning) => (
            <Notice icon="warning">{visible(warning)}</Notice>
          ))}
        </div>
        <div class="buttons">
          <Button primary disabled={!canApply} onClick={apply}>
            Apply
          </Button>
          <Button onClick={cancel}>Cancel</Button>
        </div>
      </div>
      <UrlFields form={form} draft={draft} onChange={setDraft} isRevealed={isRevealed} owner="" />
    </div>
  );
}

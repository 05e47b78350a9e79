import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { minimalEdit } from '../../core/text/span';
import { IconButton } from '../shared/controls';
import { host } from './host';
import type { BoxName, InspectorState } from './protocol';

interface BoxProps {
  readonly name: BoxName;
  readonly label: string;
  /** As the host has it, with masks. */
  readonly text: string;
  readonly takesFocus: boolean;
  readonly onClear?: () => void;
}

/** What is typed stays in sight until the user leaves the box. In what is pasted, the host masks the secrets at once. */
function Box({ name, label, text, takesFocus, onClear }: BoxProps): JSX.Element {
  const element = useRef<HTMLTextAreaElement>(null);
  /** Set until the host has caught up with it. */
  const [typed, setTyped] = useState<string>();
  const value = typed ?? text;
  useLayoutEffect(() => {
    if (takesFocus && document.hasFocus()) element.current?.focus();
  }, [takesFocus, label]);

  // Setting a text area's value sends its caret to the end.
  const onScreen = element.current?.value ?? '';
  useLayoutEffect(() => {
    const edit = minimalEdit(onScreen, { start: 0, end: onScreen.length }, value).at(0);
    if (edit?.text === '') element.current?.setSelectionRange(edit.start, edit.start);
  });

  const send = async (next: string, conceal: boolean): Promise<void> => {
    setTyped(next);
    await host.request('type', { box: name, text: next, conceal });
    setTyped((latest) => (latest === next ? undefined : latest));
  };
  return (
    <div class="box">
      {name === 'base' && (
        <span class="muted" aria-hidden="true">
          base
        </span>
      )}
      <textarea
        ref={element}
        class="code"
        rows={1}
        spellcheck={false}
        aria-label={label}
        placeholder={label}
        value={value}
        onBlur={() => value !== '' && host.send('conceal', name)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        onInput={(event) => void send(event.currentTarget.value, !event.inputType.startsWith('delete') && event.data?.length !== 1)}
      />
      {(value !== '' || onClear) && (
        <IconButton
          icon="close"
          label={name === 'url' ? 'Clear the URL' : 'Remove the base URL'}
          onClick={() => {
            void send('', false);
            element.current?.focus();
            onClear?.();
          }}
        />
      )}
    </div>
  );
}

interface ScratchBoxProps {
  readonly boxes: InspectorState['boxes'];
  readonly isSecond: boolean;
  readonly takesFocus: boolean;
}

export function ScratchBox({ boxes, isSecond, takesFocus }: ScratchBoxProps): JSX.Element {
  const [isBaseOpen, setBaseOpen] = useState(false);
  const [wantsBase, setWantsBase] = useState(false);
  // A base that is set is never out of sight, and its box does not go away while it is being emptied.
  useLayoutEffect(() => setBaseOpen((isOpen) => isOpen || boxes.base !== ''), [boxes.base]);
  const showBase = (on: boolean): void => {
    setBaseOpen(on);
    setWantsBase(on);
  };
  return (
    <div class="scratch">
      <Box name="url" label={isSecond ? 'Paste the second URL' : 'Paste a URL'} text={boxes.url} takesFocus={takesFocus} />
      {isBaseOpen && <Box name="base" label="Base URL" text={boxes.base} takesFocus={wantsBase} onClear={() => showBase(false)} />}
      {!isBaseOpen && !isSecond && (
        <button type="button" class="link" title="For a relative reference such as ../a" onClick={() => showBase(true)}>
          Add a base URL
        </button>
      )}
    </div>
  );
}

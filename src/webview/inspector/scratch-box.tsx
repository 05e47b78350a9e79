import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { host } from './host';
import type { BoxText, InspectorState } from './protocol';

interface BoxProps {
  readonly name: 'url' | 'base';
  readonly label: string;
  readonly content: BoxText;
  readonly takesFocus?: boolean;
}

/** While the user types, the box has the say. After a paste, or once they leave it, the host has, and takes a secret out of sight. */
function Box({ name, label, content, takesFocus }: BoxProps): JSX.Element {
  const element = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const isPasted = useRef(false);
  useLayoutEffect(() => {
    if (takesFocus) element.current?.focus();
  }, [takesFocus]);
  useLayoutEffect(() => {
    if (isPasted.current && content.isWithheld) setTyped(undefined);
  }, [content]);
  return (
    <textarea
      ref={element}
      class="code"
      rows={1}
      spellcheck={false}
      aria-label={label}
      placeholder={content.isWithheld ? 'Shown below. Paste to replace it.' : label}
      value={typed ?? content.text}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      onInput={(event) => {
        isPasted.current = event.inputType !== 'deleteContentBackward' && event.data?.length !== 1;
        setTyped(event.currentTarget.value);
        host.send('scratch', { [name]: event.currentTarget.value });
      }}
    />
  );
}

export function ScratchBox({
  box,
  isSecond,
  takesFocus,
}: {
  box: InspectorState['box'];
  isSecond: boolean;
  takesFocus: boolean;
}): JSX.Element {
  const [hadBase] = useState(box.base.text !== '' || box.base.isWithheld);
  const [wantsBase, setWantsBase] = useState(false);
  return (
    <div class="scratch">
      <Box name="url" label={isSecond ? 'Paste the second URL' : 'Paste a URL'} content={box.url} takesFocus={takesFocus} />
      {hadBase || wantsBase ? (
        <Box name="base" label="Base URL" content={box.base} takesFocus={wantsBase} />
      ) : (
        !isSecond && (
          <button type="button" class="link" title="For a relative reference such as ../a" onClick={() => setWantsBase(true)}>
            Add a base URL
          </button>
        )
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import type { FormField } from '../../core/inspect/edit/draft';

interface TextFieldProps {
  readonly label: string;
  readonly field: FormField;
  /** Undefined while the field is as it was. */
  readonly typed: string | undefined;
  readonly onChange: (typed: string | undefined) => void;
  readonly placeholder?: string;
  /** What is typed is hidden, even if there is no secret yet. */
  readonly isSecret?: boolean;
}

const WITHHELD = { secret: '•••••• Type to replace', long: 'Too long to show. Type to replace' } as const;

/** A withheld field begins empty, and is left as it was for as long as it stays empty. */
export function TextField({ label, field, typed, onChange, placeholder, isSecret }: TextFieldProps): JSX.Element {
  const onInput = ({ currentTarget: { value } }: { currentTarget: { value: string } }): void => {
    // A text area drops carriage returns.
    const text = field.text.includes('\r\n') ? value.replaceAll('\n', '\r\n') : value;
    onChange(text === field.text ? undefined : text);
  };
  const props = {
    class: typed === undefined ? 'code' : 'code changed',
    'aria-label': label,
    placeholder: field.withheld ? WITHHELD[field.withheld] : placeholder,
    spellcheck: false,
    value: typed ?? field.text,
    onInput,
  };
  return isSecret || field.withheld === 'secret' ? (
    <input type="password" autocomplete="off" {...props} />
  ) : (
    <textarea rows={1} {...props} />
  );
}

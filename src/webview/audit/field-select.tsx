import type { JSX } from 'preact';
import type { FieldInfo } from '../../core/audit';
import { visible } from '../../core/text/visible';

const ORIGINS = { source: 'In the file', joined: 'In added sources', url: 'Of the URL' } as const;

/** The fields under the titles of their origins. */
export const byOrigin = (fields: readonly FieldInfo[]): [title: string, fields: FieldInfo[]][] =>
  Object.entries(ORIGINS)
    .map(([origin, title]): [string, FieldInfo[]] => [title, fields.filter((field) => field.origin === origin)])
    .filter(([, members]) => members.length > 0);

interface FieldSelectProps {
  readonly label: string;
  readonly fields: readonly FieldInfo[];
  readonly value: string;
  /** The title of the empty choice, if there is one. */
  readonly none?: string;
  readonly onChange: (id: string) => void;
}

export function FieldSelect({ label, fields, value, none, onChange }: FieldSelectProps): JSX.Element {
  return (
    <label class="field">
      <span class="muted">{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {byOrigin(fields).map(([title, members]) => (
          <optgroup key={title} label={title}>
            {members.map(({ id, title }) => (
              <option key={id} value={id}>
                {visible(title)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { FieldInfo } from '../../core/audit';
import type { Condition, Operator } from '../../core/vocabulary/audit-query';
import { Button } from '../shared/controls';
import { useAnswer } from '../shared/use-answer';
import { chipOf } from './conditions';
import { FieldSelect } from './field-select';
import { choose, host, useChoices, useView } from './host';

const PROMPTS: Readonly<Partial<Record<Operator, string>>> = { '=': 'Is', '>=': 'From', '<=': 'To' };

function Values({ field, close }: { field: FieldInfo; close: () => void }): JSX.Element {
  const { fields } = useView();
  const { chips } = useChoices();
  const operators: Operator[] = field.type === 'text' ? ['='] : ['>=', '<='];
  const isReplaced = ({ field: id, op }: Condition): boolean => id === field.id && (op === '>=' || op === '<=');
  const present = chips.filter(({ condition }) => isReplaced(condition)).map(({ condition }) => [condition.op, condition.value]);
  const [values, setValues] = useState(Object.fromEntries(present) as Partial<Record<Operator, string>>);
  const range = useAnswer(async () => (field.type === 'text' ? undefined : host.request('range', field.id)), []);

  function apply(): void {
    const added = operators.flatMap((op) => {
      const value = values[op]?.trim();
      return value ? chipOf({ field: field.id, op, value, isTyped: true }, fields) : [];
    });
    choose({ chips: [...chips.filter(({ condition }) => !isReplaced(condition)), ...added] });
    close();
  }

  return (
    <>
      {operators.map((op) => (
        <label class="field">
          <span class="muted">{PROMPTS[op]}</span>
          <input
            spellcheck={false}
            value={values[op] ?? ''}
            placeholder={op === '>=' ? range?.least : range?.most}
            onInput={({ currentTarget }) => setValues({ ...values, [op]: currentTarget.value })}
            onKeyDown={(event) => event.key === 'Enter' && (event.preventDefault(), apply())}
          />
        </label>
      ))}
      <Button primary onClick={apply}>
        Apply
      </Button>
    </>
  );
}

/** A range of a number or a date, or one value of a text. */
export function FilterForm({ close }: { close: () => void }): JSX.Element {
  const { fields } = useView();
  const [id, setId] = useState<string>();
  const field =
    fields.find((each) => each.id === id) ?? fields.find(({ isProminent, type }) => isProminent && type !== 'text') ?? fields[0];
  return (
    <div class="filter-form">
      <FieldSelect label="Field" fields={fields} value={field.id} onChange={setId} />
      <Values key={field.id} field={field} close={close} />
    </div>
  );
}

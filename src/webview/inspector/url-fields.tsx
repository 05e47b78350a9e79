import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Draft, FormComponent, FormField, PairDraft, PairForm, PairList, UrlForm } from '../../core/inspect/edit/draft';
import { Icon, IconButton } from '../shared/controls';
import { TextField } from './text-field';

interface FieldsProps<Form, Changes> {
  readonly form: Form;
  readonly draft: Changes;
  readonly onChange: (draft: Changes) => void;
  readonly isRevealed: boolean;
  /** What a nested URL's labels begin with, such as "redirect_uri ". */
  readonly owner: string;
}

const NEW_PAIR: PairForm = { key: { text: '' }, value: { text: '' }, isFlag: false };

function PairValue({ form, draft, onChange, isRevealed, owner }: FieldsProps<PairForm, PairDraft['value']>): JSX.Element {
  const { nested, value, isFlag } = form;
  const [isOpen, setOpen] = useState(typeof draft === 'object');
  const toggle = (): void => {
    setOpen(!isOpen);
    onChange(undefined);
  };
  return (
    <div class="pair-value">
      {!isOpen && (
        <TextField
          label={`${owner}value`}
          field={value}
          typed={draft as string | undefined}
          onChange={onChange}
          placeholder={isFlag ? 'flag, with no value' : 'value'}
        />
      )}
      {nested && typeof draft !== 'string' && (
        <button type="button" class="link" aria-expanded={isOpen} onClick={toggle}>
          {!isOpen ? 'Edit its parts' : draft ? 'Undo these changes' : 'Edit as text'}
        </button>
      )}
      {nested && isOpen && (
        <UrlFields form={nested} draft={typeof draft === 'object' ? draft : {}} onChange={onChange} isRevealed={isRevealed} owner={owner} />
      )}
    </div>
  );
}

function PairFields({ form, draft, onChange, isRevealed, owner }: FieldsProps<readonly PairForm[], readonly PairDraft[]>): JSX.Element {
  // Each row keeps its key as it moves, and so its state.
  const [keys, setKeys] = useState(() => draft.map((_, index) => index));
  const element = useRef<HTMLDivElement>(null);
  const focusNext = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (focusNext.current) element.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  });
  const rearrange = (change: <Item>(items: readonly Item[], added: Item) => Item[], focus: string): void => {
    focusNext.current = focus;
    setKeys(change(keys, Math.max(-1, ...keys) + 1));
    onChange(change(draft, {}));
  };
  const inRow = (index: number, selector: string): string => `:scope > :nth-child(${index + 1}) > .pair-head > ${selector}`;
  const move = (from: number, to: number): void => {
    const canGoOn = to > 0 && to < draft.length - 1;
    rearrange(
      (items) => items.with(from, items[to]).with(to, items[from]),
      inRow(to, `button:nth-of-type(${to < from === canGoOn ? 1 : 2})`),
    );
  };

  return (
    <div class="pairs" ref={element}>
      {draft.map((pair, index) => {
        const old = pair.source === undefined ? NEW_PAIR : form[pair.source];
        const name = owner + ((pair.key ?? old.key.text) || 'new parameter');
        const update = (changes: PairDraft): void => onChange(draft.with(index, { ...pair, ...changes }));
        return (
          <div key={keys[index]} class={pair.off ? 'pair off' : 'pair'}>
            <div class="pair-head">
              <input
                type="checkbox"
                checked={!pair.off}
                title="Switch on or off"
                aria-label={`Include ${name}`}
                onChange={() => update({ off: !pair.off })}
              />
              <TextField label={`${name} key`} field={old.key} typed={pair.key} onChange={(key) => update({ key })} placeholder="key" />
              <IconButton icon="arrow-up" label={`Move ${name} up`} disabled={index === 0} onClick={() => move(index, index - 1)} />
              <IconButton
                icon="arrow-down"
                label={`Move ${name} down`}
                disabled={index === draft.length - 1}
                onClick={() => move(index, index + 1)}
              />
              <IconButton
                icon="trash"
                label={`Remove ${name}`}
                onClick={() => rearrange((items) => items.toSpliced(index, 1), ':scope > .add')}
              />
            </div>
            <PairValue form={old} draft={pair.value} onChange={(value) => update({ value })} isRevealed={isRevealed} owner={`${name} `} />
          </div>
        );
      })}
      <button type="button" class="link add" onClick={() => rearrange((items, added) => [...items, added], inRow(draft.length, '.code'))}>
        <Icon name="add" /> Add {owner}parameter
      </button>
    </div>
  );
}

export function UrlFields({ form, draft, onChange, isRevealed, owner }: FieldsProps<UrlForm, Draft>): JSX.Element {
  const hasUserinfo = (['username', 'password'] as const).some(
    (name) => form[name]?.text || form[name]?.withheld || draft[name] !== undefined,
  );
  const [showsUserinfo, setShowsUserinfo] = useState(hasUserinfo);
  const labelled = (
    name: string,
    field: FormField,
    typed: string | undefined,
    onType: (typed: string | undefined) => void,
  ): JSX.Element => (
    <label class="component">
      <span class="muted">{name}</span>
      <TextField label={owner + name} field={field} typed={typed} onChange={onType} isSecret={name === 'password' && !isRevealed} />
    </label>
  );
  const component = (name: FormComponent): JSX.Element | undefined =>
    form[name] && labelled(name, form[name], draft[name], (typed) => onChange({ ...draft, [name]: typed }));
  const driverValues = form.driverValues?.map(({ name, field }, source) => {
    const others = draft.driverValues?.filter((value) => value.source !== source) ?? [];
    const typed = draft.driverValues?.find((value) => value.source === source)?.text;
    return labelled(name, field, typed, (text) =>
      onChange({ ...draft, driverValues: text === undefined ? others : [...others, { source, text }] }),
    );
  });
  const pairs = (list: PairList): JSX.Element => (
    <PairFields
      form={form[list]}
      draft={draft[list] ?? form[list].map((_, source) => ({ source }))}
      onChange={(drafts) => onChange({ ...draft, [list]: drafts })}
      isRevealed={isRevealed}
      owner={list === 'query' ? owner : `${owner}fragment `}
    />
  );
  return (
    <div class="url-fields">
      {component('scheme')}
      {showsUserinfo && component('username')}
      {showsUserinfo && component('password')}
      {component('host')}
      {component('port')}
      {component('path')}
      {driverValues}
      {pairs('query')}
      {component('fragment')}
      {form.fragmentPairs.length > 0 && pairs('fragmentPairs')}
      {form.username && !showsUserinfo && owner === '' && (
        <button type="button" class="link add" onClick={() => setShowsUserinfo(true)}>
          <Icon name="add" /> Add username and password
        </button>
      )}
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { visible } from '../../core/text/visible';
import { amount, counted, grouped } from '../../core/text/words';
import { type Search, SEARCH_TARGETS } from '../../core/vocabulary/audit-query';
import { IconButton, Notice } from '../shared/controls';
import { FilterForm } from './filter-form';
import { choose, host, useChoices, useView } from './host';
import { wasPartial } from './layout';
import { Menu } from './menu';
import type { Chip } from './protocol';

const TYPING_PAUSE = 200;

function ChipView({ chip }: { chip: Chip }): JSX.Element {
  const { chips } = useChoices();
  const replace = (...others: Chip[]): void => choose({ chips: chips.flatMap((each) => (each === chip ? others : each)) });
  const { label, condition } = chip;
  return (
    <li class="chip">
      <button type="button" title="Invert" onClick={() => replace({ label, condition: { ...condition, not: !condition.not } })}>
        {condition.not && <strong>not </strong>}
        <bdi>{visible(label)}</bdi>
      </button>
      <IconButton icon="close" label={`Remove ${visible(label)}`} onClick={() => replace()} />
    </li>
  );
}

function SearchBox(): JSX.Element {
  const chosen = useChoices().search;
  /** What is being typed, until the host has it. */
  const [draft, setDraft] = useState<Search>();
  const search = draft ?? chosen;
  useEffect(() => {
    const timer = draft && setTimeout(() => choose({ search: draft }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => setDraft((now) => (JSON.stringify(now) === JSON.stringify(chosen) ? undefined : now)), [chosen]);
  const change = (changes: Partial<Search>): void => setDraft({ ...search, ...changes });
  return (
    <>
      <input
        aria-label="Search URLs"
        placeholder={search.isRegex ? 'Pattern; groups become columns' : 'Search URLs'}
        spellcheck={false}
        value={search.text}
        onInput={({ currentTarget }) => change({ text: currentTarget.value })}
      />
      <IconButton
        icon="case-sensitive"
        label="Match case"
        pressed={search.matchCase ?? false}
        onClick={() => change({ matchCase: !search.matchCase })}
      />
      <IconButton
        icon="regex"
        label="Use regular expression"
        pressed={search.isRegex ?? false}
        onClick={() => change({ isRegex: !search.isRegex })}
      />
      <select
        aria-label="Search in"
        value={search.within ?? 'url'}
        onChange={({ currentTarget }) => change({ within: SEARCH_TARGETS[currentTarget.selectedIndex] })}
      >
        {SEARCH_TARGETS.map((target) => (
          <option value={target}>{target === 'url' ? 'whole URL' : target}</option>
        ))}
      </select>
    </>
  );
}

/** `children` are further buttons of the table. */
export function FilterBar({ children }: { children: ComponentChildren }): JSX.Element {
  const { size, weight, faults, sources, countsRevision } = useView();
  const { chips } = useChoices();
  const isAsRestored = useRef(countsRevision).current === countsRevision;
  const all = sources.urls + sources.unreadable;
  return (
    <div class="filter-bar">
      <div class="search" role="search">
        <SearchBox />
        <Menu label="Filter by a field" icon="filter">
          {(close) => <FilterForm close={close} />}
        </Menu>
        {children}
        <IconButton icon="replace-all" label="Rewrite URLs…" onClick={() => host.send('rewrite')} />
      </div>
      <ul class="chips" aria-label="Filters">
        {chips.map((chip) => (
          <ChipView chip={chip} />
        ))}
        {chips.length === 0 && <li class="muted hint">Click any count to filter by it.</li>}
        {chips.length > 0 && (
          <li>
            <button type="button" class="link" onClick={() => choose({ chips: [] })}>
              Clear
            </button>
          </li>
        )}
        <li class="muted row-count">
          <span role="status">
            {size === all ? counted(all, 'row') : `${grouped(size)} of ${counted(all, 'row')}`}
            {weight && `, ${amount(weight.sum)} ${visible(weight.field.title)}`}
          </span>
        </li>
      </ul>
      {wasPartial && isAsRestored && <Notice icon="info">A part of the filter was not kept, since it could hold a URL or a secret.</Notice>}
      {faults.map((fault) => (
        <Notice icon="warning">{visible(fault)}</Notice>
      ))}
    </div>
  );
}

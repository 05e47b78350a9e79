import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Search } from '../../core/audit';
import { SEARCH_TARGETS } from '../../core/vocabulary/audit-filter';
import { visible } from '../../core/text/visible';
import { counted, grouped } from '../../core/text/words';
import { IconButton, Notice } from '../shared/controls';
import { host, useView } from './host';
import type { Chip } from './protocol';

const TYPING_PAUSE = 200;

function ChipView({ chip }: { chip: Chip }): JSX.Element {
  const { chips } = useView().rows;
  const replace = (...others: Chip[]): void => host.send('filter', { chips: chips.flatMap((each) => (each === chip ? others : each)) });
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

export function FilterBar(): JSX.Element {
  const { rows, sources } = useView();
  const [search, setSearch] = useState(rows.search);
  useEffect(() => {
    const timer = search === rows.search ? undefined : setTimeout(() => host.send('filter', { search }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [search]);
  const change = (changes: Partial<Search>): void => setSearch({ ...search, ...changes });
  const all = sources.urls + sources.unreadable;
  return (
    <div class="filter-bar">
      <div class="search" role="search">
        <input
          aria-label="Search URLs"
          placeholder={search.isRegex ? 'Regular expression; groups become columns' : 'Search URLs'}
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
        <span class="muted row-count" role="status">
          {rows.size === all ? counted(all, 'row') : `${grouped(rows.size)} of ${counted(all, 'row')}`}
        </span>
      </div>
      {rows.searchError && <Notice icon="error">{visible(rows.searchError)}</Notice>}
      {rows.unsearched > 0 && (
        <Notice icon="warning">{counted(rows.unsearched, 'URL')} could not be searched: too long for this pattern.</Notice>
      )}
      {rows.chips.length > 0 && (
        <ul class="chips" aria-label="Filters">
          {rows.chips.map((chip) => (
            <ChipView chip={chip} />
          ))}
          <li>
            <button type="button" class="link" onClick={() => host.send('filter', { chips: [] })}>
              Clear
            </button>
          </li>
        </ul>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Duplicates } from './duplicates';
import { FilterBar } from './filter-bar';
import { Header } from './header';
import { Overview } from './overview';
import { Parameters } from './parameters';
import { SelectedUrl } from './selected-url';
import { Structure } from './structure';
import { UrlTable } from './url-table';

const TABS = ['Overview', 'Structure', 'Parameters', 'Duplicates', 'Selected URL'] as const;
type Tab = (typeof TABS)[number];

function Tabs({ tab, onChange }: { tab: Tab; onChange: (tab: Tab) => void }): JSX.Element {
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? TABS.length - 1 : 0;
    const index = (TABS.indexOf(tab) + step) % TABS.length;
    if (step === 0) return;
    onChange(TABS[index]);
    currentTarget.querySelectorAll('button')[index].focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button type="button" role="tab" aria-selected={name === tab} tabIndex={name === tab ? 0 : -1} onClick={() => onChange(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** Counts above, and below them the rows that they are of. */
export function Explorer(): JSX.Element {
  const [tab, setTab] = useState<Tab>('Overview');
  const [row, setRow] = useState<number>();
  const panes: Record<Tab, JSX.Element> = {
    Overview: <Overview />,
    Structure: <Structure />,
    Parameters: <Parameters />,
    Duplicates: <Duplicates />,
    'Selected URL': <SelectedUrl row={row} />,
  };
  const onSelect = (selected: number): void => {
    setRow(selected);
    setTab('Selected URL');
  };
  return (
    <>
      <Header />
      <Tabs tab={tab} onChange={setTab} />
      <div class="pane" role="tabpanel" aria-label={tab} tabIndex={0}>
        <div key={tab} class="pane-content">
          {panes[tab]}
        </div>
      </div>
      <FilterBar />
      <UrlTable onSelect={onSelect} />
    </>
  );
}

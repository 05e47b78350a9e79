import type { JSX } from 'preact';
import { visible } from '../../core/text/visible';
import { Icon, IconButton } from '../shared/controls';
import { choose, host, useChoices, useView } from './host';
import { Menu, MenuItem } from './menu';
import type { Purpose } from './protocol';
import { Columns, Remarks } from './sources';

const ICONS: Readonly<Record<Purpose, string>> = {
  joined: 'combine',
  compared: 'diff',
  robots: 'circle-slash',
  redirects: 'arrow-swap',
  newSite: 'globe',
};

const OFFERS: readonly { purpose: Purpose; label: string; detail: string }[] = [
  { purpose: 'joined', label: 'Join another file…', detail: 'Adds its columns to the rows with the same URL' },
  { purpose: 'compared', label: 'Compare…', detail: 'Which URLs are in both, and which only in one' },
  { purpose: 'robots', label: 'Test a robots.txt…', detail: 'Which URLs it blocks, and by which rule' },
  { purpose: 'redirects', label: 'Check a redirect map…', detail: 'Chains, loops, and which of these URLs it misses' },
];

const USUAL_AGENT = 'Googlebot';

export function AddMenu(): JSX.Element {
  return (
    <Menu label="Add a source…">
      {(close) => (
        <div class="two-lines">
          {OFFERS.map(({ purpose, ...words }) => (
            <MenuItem
              {...words}
              onClick={() => {
                close();
                host.send('add', purpose);
              }}
            />
          ))}
        </div>
      )}
    </Menu>
  );
}

function Agent(): JSX.Element {
  return (
    <label class="field">
      <span class="muted">Rules for</span>
      <input
        defaultValue={useChoices().agent}
        placeholder={USUAL_AGENT}
        spellcheck={false}
        onChange={({ currentTarget }) => choose({ agent: currentTarget.value.trim() })}
      />
    </label>
  );
}

export function OtherSources(): JSX.Element | null {
  const { others } = useView();
  const { agent } = useChoices();
  if (others.length === 0) return null;
  return (
    <div class="toggles chips" role="group" aria-label="Added sources">
      {others.map(({ purpose, sources }, index) => (
        <span class="chip source-chip">
          <Icon name={ICONS[purpose]} />
          <bdi>
            {visible(sources.title)}
            {purpose === 'newSite' && ' as the new site'}
            {purpose === 'robots' && ` for ${visible(agent || USUAL_AGENT)}`}
          </bdi>
          {purpose === 'robots' && (
            <Menu label="Crawler" icon="chevron-down">
              {() => <Agent />}
            </Menu>
          )}
          {sources.choices.length > 0 && (
            <Menu label={`Column of ${visible(sources.title)}`} icon="chevron-down">
              {() => <Columns sources={sources} />}
            </Menu>
          )}
          <IconButton icon="close" label={`Remove ${visible(sources.title)}`} onClick={() => host.send('remove', index)} />
        </span>
      ))}
      {others.map(({ sources }) => (
        <Remarks sources={sources} />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { visible } from '../../core/text/visible';
import { Button, IconButton } from '../shared/controls';
import { host, useView } from './host';
import { Columns, Remarks, Totals } from './sources';

export function Header(): JSX.Element {
  const { sources, choices, guessedSite } = useView();
  return (
    <header class="header">
      <div class="title">
        <h1>
          <bdi>{visible(sources.title)}</bdi>
        </h1>
        <Totals sources={sources} />
        <Button onClick={() => host.send('compare', true)}>Compare…</Button>
        <Button onClick={() => host.send('export')}>Export…</Button>
        <IconButton icon="refresh" label="Read again" onClick={() => host.send('refresh')} />
      </div>
      <div class="toggles">
        <label title="URLs on this site are internal. Leave it empty for the commonest host.">
          <span class="muted">Site</span>
          <input
            key={choices.site || guessedSite}
            defaultValue={choices.site || guessedSite}
            placeholder="example.com"
            spellcheck={false}
            onChange={({ currentTarget }) => host.send('choose', { site: currentTarget.value.trim() })}
          />
        </label>
        <label>
          <input
            type="checkbox"
            checked={choices.includeSubdomains}
            onChange={() => host.send('choose', { includeSubdomains: !choices.includeSubdomains })}
          />
          with subdomains
        </label>
        <Columns sources={sources} side="a" />
        <Remarks sources={sources} />
      </div>
    </header>
  );
}

import type { JSX } from 'preact';
import type { Cluster, Condition } from '../../core/audit';
import { nameDifferences } from '../../core/vocabulary/page-aspects';
import { counted, grouped } from '../../core/text/words';
import { Literal } from '../shared/controls';
import { Ranked } from './bars';
import { host, useCounts, useFilterToggle, useView } from './host';
import { PageToggles } from './page-toggles';

function FilterLink({ label, condition, text }: { label: string; condition: Condition; text: string }): JSX.Element {
  const [isOn, toggle] = useFilterToggle(label, condition);
  return (
    <button type="button" class="link" aria-pressed={isOn} onClick={toggle}>
      {text}
    </button>
  );
}

function ClusterView({ cluster }: { cluster: Cluster }): JSX.Element {
  const { revision } = useView();
  const { spellings, distinctSpellings, differences } = cluster;
  return (
    <li class="cluster">
      <p>
        <FilterLink label={`Page: ${cluster.label}`} condition={cluster.condition} text={counted(cluster.count, 'URL')} />
        <span class="muted">{differences.length > 0 ? ` that differ in ${nameDifferences(differences)}` : ', all written alike'}</span>
      </p>
      {spellings.map(({ text, row, count }) => (
        <button
          type="button"
          class="spelling plain"
          title="Show in the file"
          onClick={() => host.send('reveal', { revision, side: 'a', row, focus: false })}
        >
          <Literal text={text} />
          {count > 1 && <span class="muted"> × {grouped(count)}</span>}
        </button>
      ))}
      {distinctSpellings > spellings.length && (
        <p class="muted spelling">and {counted(distinctSpellings - spellings.length, 'more spelling')}</p>
      )}
    </li>
  );
}

export function Duplicates(): JSX.Element {
  const totals = useCounts(() => host.request('duplicates', 0));
  return (
    <>
      {totals && (
        <p class="headline">
          {counted(totals.urls, 'URL')} {totals.urls === 1 ? 'is' : 'are'}{' '}
          <FilterLink label="One URL per page" condition={{ facet: 'duplicates', value: 'first' }} text={counted(totals.pages, 'page')} />.{' '}
          {totals.repeated > 0 && (
            <>
              <FilterLink
                label="Shares its page"
                condition={{ facet: 'duplicates', value: 'repeated' }}
                text={counted(totals.repeated, 'URL')}
              />{' '}
              share a page with another.
            </>
          )}
        </p>
      )}
      <PageToggles />
      <Ranked ask={(limit) => host.request('duplicates', limit)} first={10} empty="Each page has one URL.">
        {({ items }) => (
          <ul>
            {items.map((cluster) => (
              <ClusterView cluster={cluster} />
            ))}
          </ul>
        )}
      </Ranked>
    </>
  );
}

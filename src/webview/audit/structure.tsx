import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Count } from '../../core/audit';
import { visible } from '../../core/text/visible';
import { Icon } from '../shared/controls';
import { Bar, Bars, Card, largest, Ranked } from './bars';
import { host, useView } from './host';

const FIRST = 8;

function Branch({ item, most, level }: { item: Count; most: number; level: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="branch">
        <button type="button" aria-expanded={isOpen} aria-label={`Below ${visible(item.label)}`} onClick={() => setOpen(!isOpen)}>
          <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
        </button>
        <Bar item={item} most={most} topic="Section" />
      </div>
      {isOpen && (
        <div class="twigs">
          <Sections level={level + 1} parent={item} />
        </div>
      )}
    </>
  );
}

function Sections({ level, parent }: { level: number; parent?: Count }): JSX.Element {
  return (
    <Ranked
      ask={(limit) => host.request('count', { of: { facet: 'section', of: level }, limit, within: parent?.condition })}
      first={FIRST}
      empty="Nothing below"
    >
      {({ items }) =>
        items.map((item) => <Branch key={item.condition.value} item={item} most={parent?.count ?? largest(items)} level={level} />)
      }
    </Ranked>
  );
}

export function Structure(): JSX.Element {
  const editTypes = (
    <button type="button" class="link" onClick={() => host.send('editPageTypes')}>
      Edit patterns
    </button>
  );
  return (
    <div class="cards">
      <Card title="Sections">
        <Sections level={1} />
      </Card>
      <Card title="Routes">
        <Bars of={{ facet: 'route' }} topic="Route" first={FIRST} />
      </Card>
      <Card title="Page types" action={editTypes}>
        <Bars of={{ facet: 'pageType' }} topic="Page type" first={FIRST} />
      </Card>
      <Card title="File types">
        <Bars of={{ facet: 'fileType' }} topic="File type" first={FIRST} />
      </Card>
      <Card title="Depth">
        <Bars of={{ facet: 'depth' }} topic="Depth" first={FIRST} />
      </Card>
      <Card title="Domains">
        <Bars of={{ facet: 'domain' }} topic="Domain" first={FIRST} />
      </Card>
      {useView().sources.files > 1 && (
        <Card title="Files">
          <Bars of={{ facet: 'source' }} topic="File" first={FIRST} />
        </Card>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Count, ParameterCount } from '../../core/audit';
import { visible } from '../../core/text/visible';
import { counted, grouped } from '../../core/text/words';
import { Bar, Bars, Card, largest, Ranked } from './bars';
import { host, useFilterToggle } from './host';

const FIRST = 10;

function TopValue({ name, value }: { name: string; value: Count }): JSX.Element {
  const [isOn, toggle] = useFilterToggle(`${name} = ${value.label}`, value.condition);
  return (
    <button type="button" class="top-value" aria-pressed={isOn} title={visible(value.label)} onClick={toggle}>
      <bdi>{visible(value.label)}</bdi> <span class="muted">×{grouped(value.count)}</span>
    </button>
  );
}

function Parameter({ item, most }: { item: ParameterCount; most: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Bar item={item} most={most} topic="Parameter" />
      <span class="muted">{item.class}</span>
      <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {counted(item.distinctValues, 'value')}
      </button>
      <span class="top-values">
        {item.topValues.slice(0, 3).map((value) => (
          <TopValue name={item.label} value={value} />
        ))}
      </span>
      {isOpen && (
        <div class="twigs all-values">
          <Bars of={item.values} topic={item.label} first={FIRST} />
        </div>
      )}
    </>
  );
}

export function Parameters(): JSX.Element {
  return (
    <>
      <Card title="Parameters, by URLs">
        <Ranked ask={(limit) => host.request('parameters', limit)} first={FIRST} empty="These URLs have no parameters.">
          {({ items }) => (
            <div class="parameters">
              {items.map((item) => (
                <Parameter key={item.condition.value} item={item} most={largest(items)} />
              ))}
            </div>
          )}
        </Ranked>
      </Card>
      <div class="cards">
        <Card title="Paths, by different queries">
          <Ranked ask={(limit) => host.request('multipliedPaths', limit)} first={FIRST} empty="No path has more than one query.">
            {({ items }) => items.map((item) => <Bar item={item} most={items[0].variants} value={item.variants} topic="Queries of" />)}
          </Ranked>
        </Card>
        <Card title="Classes">
          <Bars of={{ facet: 'parameterClass' }} topic="Parameter class" first={FIRST} />
        </Card>
      </div>
    </>
  );
}

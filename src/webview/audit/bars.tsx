import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Count, FacetReference, Ranking } from '../../core/audit';
import { visible } from '../../core/text/visible';
import { grouped } from '../../core/text/words';
import { host, useCounts, useFilterToggle } from './host';

const MORE_AT_ONCE = 50;

export function Card({ title, action, children }: { title: string; action?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

interface BarProps {
  readonly item: Count;
  /** The count that fills the bar. */
  readonly most: number;
  /** Goes before the label in the filter. */
  readonly topic?: string;
  readonly icon?: ComponentChildren;
  /** Measured instead of the rows. */
  readonly value?: number;
}

export function Bar({ item, most, topic, icon, value = item.count }: BarProps): JSX.Element {
  const label = visible(item.label);
  const [isOn, toggle] = useFilterToggle(topic ? `${topic}: ${item.label}` : item.label, item.condition);
  return (
    <button type="button" class="bar" aria-pressed={isOn} title={label} onClick={toggle}>
      <span class="bar-fill" style={{ width: `${(100 * value) / Math.max(most, 1)}%` }} />
      {icon}
      <bdi class="bar-label">{label}</bdi>
      <span class="number">{grouped(value)}</span>
    </button>
  );
}

export const largest = (items: readonly Count[]): number => Math.max(0, ...items.map(({ count }) => count));

interface RankedProps<Found> {
  readonly ask: (limit: number) => Promise<Found | undefined>;
  /** What `ask` depends on. */
  readonly inputs?: readonly unknown[];
  readonly first: number;
  readonly empty: string;
  readonly children: (ranking: Found) => ComponentChildren;
}

/** The top of a ranking, and a button for more of it. */
export function Ranked<Found extends Ranking<unknown>>({ ask, inputs = [], first, empty, children }: RankedProps<Found>): JSX.Element {
  const [limit, setLimit] = useState(first);
  const ranking = useCounts(() => ask(limit), [limit, ...inputs]);
  if (!ranking) return <p class="muted">Counting…</p>;
  const rest = ranking.distinct - ranking.items.length;
  return (
    <>
      {ranking.distinct === 0 ? <p class="muted">{empty}</p> : children(ranking)}
      {rest > 0 && (
        <button type="button" class="link more" onClick={() => setLimit(limit + MORE_AT_ONCE)}>
          {grouped(rest)} more
        </button>
      )}
    </>
  );
}

export function Bars({ of, topic, first }: { of: FacetReference; topic: string; first: number }): JSX.Element {
  const inOrder = (items: Count[]): Count[] => (of.facet === 'depth' ? items.toSorted((a, b) => Number(a.label) - Number(b.label)) : items);
  return (
    <Ranked ask={(limit) => host.request('count', { of, limit })} inputs={[of.facet, of.of]} first={first} empty="None">
      {({ items }) => inOrder(items).map((item) => <Bar item={item} most={largest(items)} topic={topic} />)}
    </Ranked>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Count } from '../../core/audit';
import { amount } from '../../core/text/words';
import { amountOf, largest, useAmountInWords } from './bars';
import { useFilterToggle } from './host';

const DAY = 86_400_000;

interface DayProps {
  readonly item: Count;
  readonly most: number;
  /** Its share of the chart's width, and that of the days before it. */
  readonly width: number;
  readonly left: number;
  readonly isTabStop: boolean;
  readonly onFocus: () => void;
}

function Day({ item, most, width, left, isTabStop, onFocus }: DayProps): JSX.Element {
  const [isOn, toggle] = useFilterToggle(`Day: ${item.label}`, item.condition);
  const label = `${item.label}: ${useAmountInWords(item)}`;
  return (
    <button
      type="button"
      class="day"
      style={{ left: `${100 * left}%`, width: `${100 * width}%` }}
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={onFocus}
      onClick={toggle}
    >
      <span style={{ height: `${(100 * amountOf(item)) / (most || 1)}%` }} />
    </button>
  );
}

/** A column for each day, on a true scale of time, so that a day with no rows is a gap. One tab stop; the arrow keys move in it. */
export function Days({ items }: { items: readonly Count[] }): JSX.Element | null {
  const [focused, setFocused] = useState(0);
  const days = items.filter(({ label }) => Date.parse(label) >= 0);
  if (days.length === 0) return null;
  const numberOf = ({ label }: Count): number => Math.round((Date.parse(label) - Date.parse(days[0].label)) / DAY);
  const last = days[days.length - 1];
  const span = numberOf(last) + 1;
  const most = largest(days);
  const current = Math.min(focused, days.length - 1);
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
    if (step !== 0) currentTarget.querySelectorAll('button')[current + step]?.focus();
  };
  return (
    <div class="days" style={{ maxWidth: `${Math.max(span * 48, 160)}px` }}>
      <div class="day-columns" role="toolbar" aria-label="Days" onKeyDown={onKeyDown}>
        {days.map((item, index) => (
          <Day
            item={item}
            most={most}
            width={1 / span}
            left={numberOf(item) / span}
            isTabStop={index === current}
            onFocus={() => setFocused(index)}
          />
        ))}
      </div>
      <p class="day-axis muted">
        <span>{days[0].label}</span>
        {span > 3 && <span>up to {amount(most)} a day</span>}
        {span > 1 && <span>{last.label}</span>}
      </p>
    </div>
  );
}

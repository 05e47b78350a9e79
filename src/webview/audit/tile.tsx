import type { JSX } from 'preact';
import { amount, share } from '../../core/text/words';

interface TileProps {
  readonly label: string;
  readonly measure: number;
  readonly total: number;
  readonly isOn: boolean;
  readonly onClick: () => void;
}

export function Tile({ label, measure, total, isOn, onClick }: TileProps): JSX.Element {
  return (
    <button type="button" class="tile" aria-pressed={isOn} title={`${share(measure, total)} of all`} onClick={onClick}>
      <span class="tile-count">{amount(measure)}</span> <span class="tile-label">{label}</span>
      <span class="tile-meter" style={{ width: `${(100 * measure) / Math.max(total, 1)}%` }} />
    </button>
  );
}

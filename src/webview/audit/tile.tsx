import type { JSX } from 'preact';
import { share } from '../../core/text/words';
import { amountText } from './bars';

interface TileProps {
  readonly label: string;
  readonly amount: number;
  readonly total: number;
  readonly isOn: boolean;
  readonly onClick: () => void;
}

export function Tile({ label, amount, total, isOn, onClick }: TileProps): JSX.Element {
  return (
    <button type="button" class="tile" aria-pressed={isOn} title={`${share(amount, total)} of all`} onClick={onClick}>
      <span class="tile-count">{amountText(amount)}</span> <span class="tile-label">{label}</span>
      <span class="tile-meter" style={{ width: `${(100 * amount) / Math.max(total, 1)}%` }} />
    </button>
  );
}

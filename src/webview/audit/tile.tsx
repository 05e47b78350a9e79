import type { JSX } from 'preact';
import { grouped, share } from '../../core/text/words';

interface TileProps {
  readonly label: string;
  readonly count: number;
  readonly total: number;
  readonly isOn: boolean;
  readonly onClick: () => void;
}

export function Tile({ label, count, total, isOn, onClick }: TileProps): JSX.Element {
  return (
    <button type="button" class="tile" aria-pressed={isOn} title={`${share(count, total)} of the rows`} onClick={onClick}>
      <span class="tile-count">{grouped(count)}</span>
      <span class="tile-label">{label}</span>
      <span class="tile-meter" style={{ width: `${(100 * count) / Math.max(total, 1)}%` }} />
    </button>
  );
}

import type { JSX } from 'preact';
import { type Level, LEVEL_ICONS, LEVELS } from '../../core/vocabulary/levels';
import { Icon } from '../shared/controls';

export const loudestFirst = (a: { level?: Level }, b: { level?: Level }): number =>
  LEVELS.indexOf(a.level ?? 'off') - LEVELS.indexOf(b.level ?? 'off');

export function LevelIcon({ level }: { level: Level }): JSX.Element {
  return (
    <span class={`level level-${level}`}>
      <Icon name={LEVEL_ICONS[level]} label={level} />
    </span>
  );
}

import type { JSX } from 'preact';
import { type Level, LEVELS } from '../../core/rules/rule';
import { Icon } from '../shared/controls';

const ICONS: Readonly<Partial<Record<Level, string>>> = { error: 'error', warning: 'warning', hint: 'light-bulb' };

export const loudestFirst = (a: { level?: Level }, b: { level?: Level }): number => LEVELS.indexOf(a.level ?? 'off') - LEVELS.indexOf(b.level ?? 'off');

export function LevelIcon({ level }: { level: Level }): JSX.Element {
  return <span class={`level level-${level}`}><Icon name={ICONS[level] ?? 'info'} label={level} /></span>;
}

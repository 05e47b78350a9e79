import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Condition } from '../../core/audit';
import { Client } from '../shared/client';
import { useAnswer } from '../shared/use-answer';
import type { AuditProtocol, AuditView } from './protocol';

export const host = new Client<AuditProtocol>();

export const ViewContext = createContext<AuditView>(undefined as never);
export const useView = (): AuditView => useContext(ViewContext);

/** Counts of the rows that pass the filter, asked for again whenever those change. */
export function useCounts<Answer>(ask: () => Promise<Answer | undefined>, inputs: readonly unknown[] = []): Answer | undefined {
  return useAnswer(ask, [useView().countsRevision, ...inputs]);
}

const isSame = (a: Condition, b: Condition): boolean =>
  JSON.stringify({ ...a, not: undefined }) === JSON.stringify({ ...b, not: undefined });

/** Whether `condition` is in the filter, and a function that puts it in or takes it out. */
export function useFilterToggle(label: string, condition: Condition): [isOn: boolean, toggle: () => void] {
  const { chips } = useView().rows;
  const others = chips.filter((chip) => !isSame(chip.condition, condition));
  const isOn = chips.some((chip) => isSame(chip.condition, condition) && !chip.condition.not);
  return [isOn, () => host.send('filter', { chips: isOn ? others : [...others, { label, condition }] })];
}

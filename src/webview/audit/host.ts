import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Condition } from '../../core/vocabulary/audit-query';
import { Client } from '../shared/client';
import { useAnswer } from '../shared/use-answer';
import type { AuditProtocol, AuditView, Choices, RowReference } from './protocol';

export const host = new Client<AuditProtocol>();

export const ViewContext = createContext<AuditView>(undefined as never);
export const useView = (): AuditView => useContext(ViewContext);

export const ChoicesContext = createContext<Choices>(undefined as never);
export const useChoices = (): Choices => useContext(ChoicesContext);
export const choose = (changes: Partial<Choices>): void => host.send('choose', changes);

/** Counts of the rows that pass the filter, asked for again whenever those change. */
export function useCounts<Answer>(ask: () => Promise<Answer | undefined>, inputs: readonly unknown[] = []): Answer | undefined {
  return useAnswer(ask, [useView().countsRevision, ...inputs]);
}

export const isSameTest = (a: Condition, b: Condition): boolean =>
  a.field === b.field && a.of === b.of && (a.op ?? '=') === (b.op ?? '=') && a.value === b.value;

/** Whether `condition` is in the filter, and a function that puts it in or takes it out. */
export function useFilterToggle(label: string, condition: Condition): [isOn: boolean, toggle: () => void] {
  const { chips } = useChoices();
  const others = chips.filter((chip) => !isSameTest(chip.condition, condition));
  const isOn = chips.some((chip) => isSameTest(chip.condition, condition) && !chip.condition.not === !condition.not);
  return [isOn, () => choose({ chips: isOn ? others : [...others, { label, condition }] })];
}

/** Selects a row's URL in its file, and gives its mark. */
export async function jumpTo(reference: RowReference, focus: boolean): Promise<number | undefined> {
  const mark = await host.request('mark', reference);
  if (mark !== undefined) host.send('jump', { mark, focus });
  return mark;
}

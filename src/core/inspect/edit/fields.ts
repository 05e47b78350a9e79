import { LIMITS } from '../../limits';
import { MASK } from '../../secrets';
import type { FormField, PairDraft } from './draft';

/** Its message never quotes the URL. */
export class DraftProblem extends Error {}

export function formField(text: string, isMasked: boolean): FormField {
  if (isMasked) return { text: '', withheld: 'secret' };
  return text.length > LIMITS.detailText ? { text: '', withheld: 'long' } : { text };
}

export function checkNoMask(typed: string, old: string): void {
  if (typed.includes(MASK) && !old.includes(MASK)) throw new DraftProblem(`"${MASK}" only stands for a secret. Type the real text.`);
}

/** Less those that are switched off, and new ones that are still empty. `count` is the length of the old list. */
export function includedPairs(drafts: readonly PairDraft[], count: number): PairDraft[] {
  if (drafts.some(({ source }) => source !== undefined && source >= count)) throw new DraftProblem('The URL has no such parameter.');
  return drafts.filter(({ off, source, key, value }) => !off && (source !== undefined || key || value));
}

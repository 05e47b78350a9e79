// A condition's value is exact, and a masked secret never leaves the host. So the view is given a seal in its place.
import { hasSecret, MASK } from '../../core/secrets';
import type { Condition, FieldReference } from '../../core/vocabulary/audit-query';

/** No file's text holds a lone surrogate, so a seal is never taken for a value. */
const SEAL = '\ud800';

type Reference = FieldReference & Partial<Pick<Condition, 'value'>>;

export const isSealed = ({ value, of }: Reference): boolean => [value, of].some((text) => text?.startsWith(SEAL));

export class Seals {
  private readonly seals = new Map<string, string>();
  private readonly texts = new Map<string, string>();

  /** A copy of an answer in which each condition says no more than its label. */
  seal<Answer>(answer: Answer): Answer {
    if (Array.isArray(answer)) return answer.map((item: unknown) => this.seal(item)) as Answer;
    if (typeof answer !== 'object' || answer === null) return answer;
    if ('field' in answer) return swapped(answer as Answer & Reference, this.seals);
    const { label, condition } = answer as { label?: string; condition?: Condition };
    // A label that is cut short may have lost its mask.
    if (condition && (label?.includes(MASK) || label?.endsWith('…') || hasSecret(condition.value))) this.add(condition.value);
    return Object.fromEntries(Object.entries(answer).map(([key, value]) => [key, this.seal(value)])) as Answer;
  }

  open<Sealed extends Reference>(reference: Sealed): Sealed {
    return swapped(reference, this.texts);
  }

  private add(text: string): void {
    if (this.seals.has(text)) return;
    const seal = `${SEAL}${this.seals.size}`;
    this.seals.set(text, seal);
    this.texts.set(seal, text);
  }
}

function swapped<Given extends Reference>(reference: Given, swaps: ReadonlyMap<string, string>): Given {
  const swap = (text: string | undefined): string | undefined => text && (swaps.get(text) ?? text);
  return { ...reference, value: swap(reference.value), of: swap(reference.of) };
}

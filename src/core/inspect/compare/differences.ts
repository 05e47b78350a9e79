import { clip } from '../details/clip';
import type { DetailField } from '../details/types';
import { marked, type MarkedText, whollyMarked } from './marks';

export interface UrlDifference {
  /** From the component down to the nested value, such as `?redirect_uri`, `path`. */
  readonly place: readonly string[];
  /** Unset where that URL has no such part. */
  readonly a?: MarkedText;
  readonly b?: MarkedText;
  readonly note?: string;
}

export interface ComparedField extends DetailField {
  /** As it is written, where that is known. */
  readonly raw?: string;
}

/** The fields of a URL or of one of its values, by name. `real` decides what differs, and only `shown` may reach the result. */
export interface FieldsByName {
  readonly real: ReadonlyMap<string, ComparedField>;
  readonly shown: ReadonlyMap<string, ComparedField>;
}

const IN_MASKED_PART = 'They differ in a masked part.';

export function byName(fields: readonly ComparedField[] = []): Map<string, ComparedField> {
  const counts = new Map<string, number>();
  return new Map(
    fields.map((field) => {
      const count = (counts.get(field.name) ?? 0) + 1;
      counts.set(field.name, count);
      return [count > 1 ? `${field.name} (${count})` : field.name, field];
    }),
  );
}

/** A member of a JSON value is written as JSON, so that `[]` differs from `{}`, and `1` from `"1"`. */
function textOf({ value, jsonType, inside }: DetailField): string {
  const members = inside?.kind === 'limit' ? [{ name: '…', value: '…' }] : (inside?.fields ?? []);
  if (jsonType === 'array') return clip(`[${members.map(textOf).join(', ')}]`);
  if (jsonType === 'object') return clip(`{${members.map((member) => `${JSON.stringify(member.name)}: ${textOf(member)}`).join(', ')}}`);
  return jsonType === 'string' ? JSON.stringify(value) : value;
}

/** What a value turned out to be, from the outside in, such as `Encoded twice`, `JSON`. */
const layersOf = ({ jsonType, inside }: DetailField): string[] =>
  jsonType === 'array' || jsonType === 'object' ? [jsonType] : (inside?.label.split(' › ') ?? []);

function encodingNote(a: DetailField, b: DetailField): string | undefined {
  const [twiceA, twiceB] = [a, b].map(({ inside }) => inside?.kind === 'encoded');
  return twiceA === twiceB ? undefined : `${twiceA ? 'A' : 'B'} is encoded twice.`;
}

const below = ({ real, shown }: FieldsByName, name: string): FieldsByName => ({
  real: byName(real.get(name)?.inside?.fields),
  shown: byName(shown.get(name)?.inside?.fields),
});

function differencesAt(name: string, a: FieldsByName, b: FieldsByName, above: readonly string[]): UrlDifference[] {
  const place = [...above, name];
  const [shownA, shownB] = [a.shown.get(name), b.shown.get(name)];
  if (!shownA || !shownB) return [{ place, a: shownA && whollyMarked(textOf(shownA)), b: shownB && whollyMarked(textOf(shownB)) }];
  const [realA, realB] = [a.real.get(name) ?? shownA, b.real.get(name) ?? shownB];
  const note = encodingNote(shownA, shownB);

  const [layersA, layersB] = [layersOf(shownA), layersOf(shownB)];
  if (shownA.inside?.fields.length && shownB.inside?.fields.length && layersA.at(-1) === layersB.at(-1)) {
    const [wrappingA, wrappingB] = [layersA.join(' › '), layersB.join(' › ')];
    const wrapping = wrappingA === wrappingB ? [] : [{ place: [...place, 'encoding'], ...marked(wrappingA, wrappingB), note }];
    const nested = [...wrapping, ...differences(below(a, name), below(b, name), place)];
    if (nested.length > 0) return nested;
  }

  const [textA, textB] = [textOf(shownA), textOf(shownB)];
  if (textOf(realA) !== textOf(realB)) return [{ place, ...marked(textA, textB), note: textA === textB ? IN_MASKED_PART : note }];
  if (realA.raw === realB.raw) return [];
  return [
    { place, ...marked(shownA.raw ?? '', shownB.raw ?? ''), note: shownA.raw === shownB.raw ? IN_MASKED_PART : 'The same once decoded.' },
  ];
}

export function differences(a: FieldsByName, b: FieldsByName, above: readonly string[] = []): UrlDifference[] {
  const found = [...new Set([...a.shown.keys(), ...b.shown.keys()])].flatMap((name) => differencesAt(name, a, b, above));
  const order = (own: FieldsByName, other: FieldsByName): string =>
    [...own.shown.keys()].filter((name) => /^[?#]/.test(name) && other.shown.has(name)).join(' ');
  return order(a, b) === order(b, a) ? found : [...found, { place: [...above, 'parameter order'], ...marked(order(a, b), order(b, a)) }];
}

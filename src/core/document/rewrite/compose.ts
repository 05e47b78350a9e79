import type { Edit } from '../../text/span';

const standsApart = ({ start, end, text }: Edit, index: number, edits: readonly Edit[]): boolean =>
  (start < end || text !== '') && (index === 0 || edits[index - 1].end < start);

/** Rounds of edits, each of the text that the one before it left, as one round of edits of `text`. */
export function composeEdits(text: string, rounds: readonly (readonly Edit[])[]): Edit[] {
  if (rounds.length === 1 && rounds[0].every(standsApart)) return [...rounds[0]];
  // Each character is still the one at an offset of `text`, or is new.
  let characters: (number | string)[] = Array.from({ length: text.length }, (_, offset) => offset);
  for (const edits of rounds) {
    const old = characters;
    const kept = (index: number): (number | string)[] => old.slice(index === 0 ? 0 : edits[index - 1].end, edits.at(index)?.start);
    characters = [...edits.flatMap((edit, index) => [...kept(index), ...edit.text.split('')]), ...kept(edits.length)];
  }
  const composed: Edit[] = [];
  let start = 0;
  let added = '';
  for (const character of [...characters, text.length]) {
    if (typeof character === 'string') {
      added += character;
      continue;
    }
    if (character > start || added !== '') composed.push({ start, end: character, text: added });
    [start, added] = [character + 1, ''];
  }
  return composed;
}

import type { Guard, Place } from '../../scan/context/places/place';
import { either } from '../../scan/escapes';
import { applyEdits, type Edit, type Span } from '../../text/span';
import { visible } from '../../text/visible';
import type { LocatedUrl } from '../located-url';
import { expressionsIn, harmToExpressions, withoutExpressions } from './expressions';
import type { Refusal } from './refusal';

/** Edits of the file, and the URL that is to stand there afterwards. */
export interface Spelled {
  readonly edits: Edit[];
  readonly value: string;
}

const CONTROL: Guard = { pattern: /[^\P{Cc}\t\r\n]/u, cause: 'it is a control character' };
const NAMES: Readonly<Partial<Record<string, string>>> = { ' ': 'A space', '\t': 'A tab', '\n': 'A line break', '\r': 'A line break' };

const slice = (text: string, { start, end }: Span): string => text.slice(start, end);

/** Writes one URL's new text as its place requires. What the program fills in keeps its spelling, wherever an edit moves it. */
class Speller {
  private readonly source: string;
  /** From each expression to the ways in which the file spells it. */
  private readonly spellings = new Map<string, Set<string>>();

  constructor(
    private readonly located: LocatedUrl,
    private readonly place: Place,
  ) {
    const { text, found, origin } = located;
    this.source = slice(text, found);
    for (const span of expressionsIn(found.value, place.isFormat)) {
      const { start, end } = located.sourceSpan(span);
      const expression = slice(found.value, span);
      this.spellings.set(expression, (this.spellings.get(expression) ?? new Set<string>()).add(text.slice(start - origin, end - origin)));
    }
  }

  spell(typed: readonly Edit[]): Spelled | Refusal {
    const { place, source } = this;
    const { value: old, escapes: found } = this.located.found;
    // The finder may know of more, such as the `&amp;` of a tag in a string.
    const escapes = place.escapes && source !== old ? either(place.escapes, found) : (place.escapes ?? found);
    const edits = place.isFormat
      ? typed.map((edit) => ({ ...edit, text: this.rewritten(edit.text, (text) => text.replaceAll('%', '%%')) }))
      : typed;
    const harm = harmToExpressions(old, edits, place.isFormat) ?? this.ambiguity(edits);
    if (harm) return harm;
    const value = applyEdits(old, edits);
    // The URL's own habits, such as a bare `&` in HTML, are followed for as long as they are harmless.
    for (const model of [this.plain(source), '']) {
      const encode = escapes.encoderFor(model);
      const written = edits.map((edit) => ({ ...this.located.sourceSpan(edit), text: this.rewritten(edit.text, encode, true) }));
      const { start } = this.located.span;
      const edited = applyEdits(
        source,
        written.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
      );
      if (!place.read || place.read(edited) === value || place.read(source) !== old)
        return this.breach(edited) ?? { edits: written, value };
    }
    return { refusal: 'A browser would read part of the new text as a character reference. Write each “&” of this URL as “&amp;” first.' };
  }

  /** `text`, with `change` applied to all but the old URL's expressions. */
  private rewritten(text: string, change: (typed: string) => string, isSource = false): string {
    let result = '';
    let from = 0;
    for (const span of expressionsIn(text, this.place.isFormat)) {
      const [spelling] = this.spellings.get(slice(text, span)) ?? [undefined];
      if (spelling === undefined) continue;
      result += change(text.slice(from, span.start)) + (isSource ? spelling : slice(text, span));
      from = span.end;
    }
    return result + change(text.slice(from));
  }

  private ambiguity(edits: readonly Edit[]): Refusal | undefined {
    const isAmbiguous = [...this.spellings].some(
      ([expression, { size }]) => size > 1 && edits.some(({ text }) => text.includes(expression)),
    );
    return isAmbiguous ? { refusal: 'This URL holds the same text both as an expression and escaped, so it cannot be moved.' } : undefined;
  }

  /** `source`, with letters in place of the old URL's expressions. */
  private plain(source: string): string {
    if (this.spellings.size === 0) return source;
    const spelled = [...this.spellings.values()].flatMap((spellings) => [...spellings]);
    const known = expressionsIn(source, this.place.isFormat).filter((span) => spelled.some((text) => text.endsWith(slice(source, span))));
    return withoutExpressions(source, known);
  }

  /** What the URL holds already is evidently harmless here. */
  private breach(edited: string): Refusal | undefined {
    const [before, after] = [this.plain(this.source), this.plain(edited)];
    for (const { pattern, cause } of [CONTROL, ...this.place.guards]) {
      if (!pattern.test(after)) continue;
      const every = new RegExp(pattern, `${pattern.flags}g`);
      const harmless = new Set(before.match(every));
      const breach = after.match(every)?.find((text) => !harmless.has(text));
      if (breach !== undefined) return { refusal: `${NAMES[breach] ?? `“${visible(breach)}”`} cannot be written here: ${cause}.` };
    }
    return undefined;
  }
}

export const spell = (located: LocatedUrl, place: Place, edits: readonly Edit[]): Spelled | Refusal =>
  new Speller(located, place).spell(edits);

import { masked, maskedTextOf } from '../../secrets';
import type { Edit, Span } from '../../text/span';
import { pastedUrl } from '../../url/loose';
import type { ParsedUrl } from '../../url/parsed-url';
import { asDefendedUrl } from '../details/evidence';
import { outlineOf, pairDecoder } from '../details/outline';
import type { Codec } from './codec';
import { EditableUrl } from './editable';

/** Names a parameter in a way that outlasts edits of the rest of its URL: its key, and how many before it have that key. */
interface ParameterName {
  readonly key: string;
  readonly repeat: number;
}

/** A URL that is the value of another's parameter. */
export class InnerUrl {
  readonly url: ParsedUrl;

  private constructor(
    private readonly outer: ParsedUrl,
    private readonly name: ParameterName,
    private readonly value: Codec,
  ) {
    this.url = pastedUrl(asDefendedUrl(value.decoded) ?? value.decoded, '');
  }

  private static find(outer: ParsedUrl, isWanted: (name: ParameterName, value: Span) => boolean): InnerUrl | undefined {
    const editable = new EditableUrl(outer, () => false);
    const counts = new Map<string, number>();
    for (const pair of [...editable.pairs('query'), ...editable.pairs('fragmentPairs')]) {
      const name = { key: pair.key, repeat: counts.get(pair.key) ?? 0 };
      if (isWanted(name, pair.valueSpan)) return new InnerUrl(outer, name, editable.value(pair));
      counts.set(pair.key, name.repeat + 1);
    }
    return undefined;
  }

  static at(outer: ParsedUrl, valueSpan: Span): InnerUrl | undefined {
    return InnerUrl.find(outer, (_, { start }) => start === valueSpan.start);
  }

  /** The same parameter's value, after the outer URL has changed. */
  within(outer: ParsedUrl): InnerUrl | undefined {
    const inner = InnerUrl.find(outer, ({ key, repeat }) => key === this.name.key && repeat === this.name.repeat);
    return inner?.url.input === '' ? undefined : inner;
  }

  /** Where it begins in the outer URL. */
  get start(): number {
    return this.value.span.start;
  }

  /** Whether, taken out of its surroundings, it would show what is masked in them. */
  get wouldShowSecret(): boolean {
    const maskedText = maskedTextOf(this.outer, 'screen');
    if (!maskedText.covers(this.value.span)) return false;
    const inOuter = pairDecoder(outlineOf(this.outer))(maskedText.text(this.value.span));
    return masked(this.url, 'screen') !== (asDefendedUrl(inOuter) ?? inOuter);
  }

  /** Where a span of `url.input` is in the outer URL. */
  outerSpan(span: Span): Span {
    return this.isRewritten ? this.value.span : this.value.sourceOf(span);
  }

  /** Edits of `url.input` as edits of the outer URL. */
  outerEdits(edits: readonly Edit[]): { readonly edits: Edit[] } | { readonly refusal: string } {
    if (this.isRewritten) return { refusal: 'A mail filter has wrapped and signed this link, so it cannot be edited inside the wrapper.' };
    return { edits: edits.map((edit) => ({ ...this.value.sourceOf(edit), text: this.value.encode(edit.text) })) };
  }

  private get isRewritten(): boolean {
    return this.url.input !== this.value.decoded;
  }
}

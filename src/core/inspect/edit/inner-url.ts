import { masked, maskedTextOf } from '../../secrets';
import type { Edit, Span } from '../../text/span';
import { parseLoose } from '../../url/loose';
import type { ParsedUrl } from '../../url/parsed-url';
import { asDefendedUrl } from '../details/evidence';
import { outlineOf, pairDecoder } from '../details/outline';
import { Codec } from './codec';
import { EditableUrl } from './editable';

/** Names a parameter in a way that outlasts edits of the rest of its URL: its key, and how many before it have that key. */
interface ParameterName {
  readonly key: string;
  readonly repeat: number;
}

/** A URL that is encoded inside another text: a parameter's value, or all of the text. */
export class InnerUrl {
  readonly url: ParsedUrl;
  /** Where it is in the outer text. */
  readonly span: Span;
  /** A mail filter has an encoding of its own, and a checksum. */
  private readonly isDefended: boolean;

  private constructor(
    private readonly outer: ParsedUrl,
    /** From the inside out. */
    private readonly layers: readonly Codec[],
    readonly parameter?: ParameterName,
  ) {
    const { decoded } = layers[0];
    this.url = parseLoose(asDefendedUrl(decoded) ?? decoded);
    this.span = layers[layers.length - 1].span;
    this.isDefended = this.url.input !== decoded;
  }

  private static find(outer: ParsedUrl, isWanted: (name: ParameterName, value: Span) => boolean): InnerUrl | undefined {
    const editable = new EditableUrl(outer, () => false);
    const counts = new Map<string, number>();
    for (const pair of [...editable.pairs('query'), ...editable.pairs('fragmentPairs')]) {
      const name = { key: pair.key, repeat: counts.get(pair.key) ?? 0 };
      if (pair.rawValue !== '' && isWanted(name, pair.valueSpan)) return new InnerUrl(outer, [editable.value(pair)], name);
      counts.set(pair.key, name.repeat + 1);
    }
    return undefined;
  }

  static at(outer: ParsedUrl, valueSpan: Span): InnerUrl | undefined {
    return InnerUrl.find(outer, (_, { start }) => start === valueSpan.start);
  }

  /** What `https%3A%2F%2Fa.example` is once it is decoded, as often as it was encoded. */
  static encodedAs(outer: ParsedUrl): InnerUrl | undefined {
    const layers: Codec[] = [];
    for (let text = outer.input; /^[a-z][a-z\d+.-]*%(?:25)*3a/i.test(text); text = layers[0].decoded) {
      layers.unshift(new Codec(text, { start: 0, end: text.length }, { literal: '' }));
      if (layers[0].decoded === text) return undefined;
    }
    return layers.length > 0 ? new InnerUrl(outer, layers) : undefined;
  }

  /** The one in the same place, after the outer text has changed. */
  within(outer: ParsedUrl): InnerUrl | undefined {
    const { parameter } = this;
    if (!parameter) return InnerUrl.encodedAs(outer);
    return InnerUrl.find(outer, ({ key, repeat }) => key === parameter.key && repeat === parameter.repeat);
  }

  /** Whether, taken out of its surroundings, it would show what is masked in them. */
  get wouldShowSecret(): boolean {
    const maskedText = maskedTextOf(this.outer, 'screen');
    if (!maskedText.covers(this.span)) return false;
    const inOuter = pairDecoder(outlineOf(this.outer))(maskedText.text(this.span));
    return masked(this.url, 'screen') !== (asDefendedUrl(inOuter) ?? inOuter);
  }

  /** Where a span of `url.input` is in the outer text. */
  outerSpan(span: Span): Span {
    return this.isDefended ? this.span : this.layers.reduce((inner, layer) => layer.sourceOf(inner), span);
  }

  /** Edits of `url.input` as edits of the outer text. */
  outerEdits(edits: readonly Edit[]): { readonly edits: Edit[] } | { readonly refusal: string } {
    if (this.isDefended) return { refusal: 'A mail filter has wrapped and signed this link, so it cannot be edited inside the wrapper.' };
    const encoded = (text: string): string => this.layers.reduce((inner, layer) => layer.encode(inner), text);
    return { edits: edits.map((edit) => ({ ...this.outerSpan(edit), text: encoded(edit.text) })) };
  }
}

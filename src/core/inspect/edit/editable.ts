import { LIMITS } from '../../limits';
import { isSigned } from '../../secrets';
import type { Span } from '../../text/span';
import { nestedUrl } from '../../url/loose';
import type { ParsedUrl } from '../../url/parsed-url';
import type { QueryPair } from '../../url/query';
import { type Outline, outlineOf } from '../details/outline';
import { Codec, type CodecOptions } from './codec';
import { FORM_COMPONENTS, type FormComponent, type FormField, type PairForm, type PairList, type UrlForm } from './draft';
import { formField } from './fields';
import { placeholdersIn } from './placeholders';

const NOWHERE: Span = { start: 0, end: 0 };
const AS_WRITTEN: CodecOptions = { literal: '', isVerbatim: true, keptEscapes: /(%[0-9a-f]{2})/i };

const CODECS: Readonly<Record<FormComponent, CodecOptions>> = {
  scheme: AS_WRITTEN,
  username: { literal: '' },
  password: { literal: '' },
  host: AS_WRITTEN,
  port: AS_WRITTEN,
  path: { literal: '/:@,;=+', keptEscapes: /(%(?:2[5bcf]|3[bd]|5c))/i },
  fragment: { literal: '/:@,;=+?&!', keptEscapes: /(%(?:2[56bf]|3[df]))/i },
};

/** A URL's parts as a person edits them. A nested URL has one of its own, over the decoded value. */
export class EditableUrl {
  readonly outline: Outline;
  private readonly writesSpaceAsPlus: boolean;
  private readonly placeholders: ReadonlySet<string>;

  constructor(
    readonly written: ParsedUrl,
    readonly isMasked: (span: Span) => boolean,
    private readonly depth = 0,
  ) {
    this.outline = outlineOf(written);
    this.placeholders = placeholdersIn(written.input);
    const pairs = written.input.slice(this.outline.url.pathEnd);
    this.writesSpaceAsPlus = this.outline.plusIsSpace && pairs.includes('+') && !pairs.includes('%20');
  }

  get form(): UrlForm {
    const components = FORM_COMPONENTS.filter((name) => this.allows(name)).map((name) => [name, this.field(this.component(name))] as const);

    return {
      ...Object.fromEntries(components),
      isSigned: isSigned(this.written),
      query: this.pairForms('query'),
      fragmentPairs: this.pairForms('fragmentPairs'),
    };
  }

  get fitsForm(): boolean {
    return this.pairs('query').length + this.pairs('fragmentPairs').length <= LIMITS.detailRows;
  }

  allows(name: FormComponent): boolean {
    const { url, hasHostList } = this.outline;
    if (name === 'path' || name === 'fragment') return true;
    if (name === 'scheme') return url.schemeEnd >= 0 || url.hasAuthority;
    if (name === 'host') return url.hasAuthority;
    return url.hasAuthority && url.scheme !== 'file' && !(name === 'port' && hasHostList);
  }

  pairs(list: PairList): readonly QueryPair[] {
    return list === 'query' ? this.outline.url.queryPairs : this.outline.url.fragmentPairs;
  }

  component(name: FormComponent): Codec {
    const span = this.outline.spans[name] ?? NOWHERE;
    const end = name === 'fragment' ? (this.pairs('fragmentPairs').at(0)?.start ?? span.end) : span.end;
    return new Codec(this.written.input, { start: span.start, end }, { ...CODECS[name], placeholders: this.placeholders });
  }

  key(pair: QueryPair | undefined): Codec {
    return this.pairCodec(pair ? { start: pair.start, end: pair.keyEnd } : NOWHERE, '[]$:');
  }

  value(pair: QueryPair | undefined): Codec {
    return this.pairCodec(pair?.valueSpan ?? NOWHERE, '/:@?,=');
  }

  nested(value: Codec): EditableUrl | undefined {
    const url = this.depth < LIMITS.nesting ? nestedUrl(value.decoded) : undefined;
    const isMasked = (span: Span): boolean => this.isMasked(value.sourceOf(span));
    const nested = url && !isMasked({ start: 0, end: 1 }) ? new EditableUrl(url, isMasked, this.depth + 1) : undefined;
    return nested?.fitsForm && !nested.outline.connection?.ownGrammar ? nested : undefined;
  }

  /** Of `optional`, what the text already leaves unescaped stays so. */
  private pairCodec(span: Span, optional: string): Codec {
    const { input } = this.written;
    const raw = input.slice(span.start, span.end);
    const literal = [...optional]
      .filter((character) => raw.includes(character))
      .join('')
      .replace(']', '\\]');
    const { writesSpaceAsPlus, placeholders } = this;
    return new Codec(input, span, { literal, plusIsSpace: this.outline.plusIsSpace, writesSpaceAsPlus, placeholders });
  }

  private field({ span, decoded }: Codec): FormField {
    return formField(decoded, this.isMasked(span));
  }

  private pairForms(list: PairList): PairForm[] {
    return this.pairs(list).map((pair) => {
      const value = this.value(pair);
      return { key: this.field(this.key(pair)), value: this.field(value), isFlag: !pair.hasValue, nested: this.nested(value)?.form };
    });
  }
}

import type { Span } from '../../text/span';
import { type Component, ParsedUrl } from '../../url/parsed-url';
import { outlineOf } from '../details/outline';
import { type Codec, type KeptOrTyped, render } from './codec';
import { type Draft, FORM_COMPONENTS, type FormComponent, type PairDraft, type PairList } from './draft';
import type { EditableUrl } from './editable';
import { checkNoMask, DraftProblem, includedPairs } from './fields';

const SHAPES: Partial<Record<FormComponent, readonly [RegExp, string]>> = {
  scheme: [/^[a-z][a-z\d+.-]*$/i, 'A scheme is a letter followed by letters, digits, "+", "-" or ".".'],
  host: [/^[^\s/\\?#@"'`<>\p{C}]*$/u, 'A host cannot hold spaces, quotes, or any of / \\ ? # @ < >.'],
  port: [/^\d*$/, 'A port is a number.'],
};

const isEmpty = (pieces: readonly KeptOrTyped[]): boolean =>
  pieces.every((piece) => (typeof piece === 'string' ? piece === '' : piece.start === piece.end));

export const reparse = (text: string, old: ParsedUrl, draft: Draft): ParsedUrl =>
  new ParsedUrl(text, undefined, old.form === 'schemeless' && draft.scheme !== undefined ? 'standard' : old.form);

/** Each method gives one stretch of the new URL, with its delimiters. */
export class Rebuilder {
  private readonly url: ParsedUrl;

  constructor(
    private readonly editable: EditableUrl,
    private readonly draft: Draft,
  ) {
    this.url = editable.outline.url;
  }

  pieces(): KeptOrTyped[] {
    const { url, draft } = this;
    for (const name of FORM_COMPONENTS) {
      const [typed, shape] = [draft[name], SHAPES[name]];
      if (typed !== undefined && !this.editable.allows(name)) throw new DraftProblem(`This kind of URL has no ${name}.`);
      if (typed !== undefined && shape && !shape[0].test(typed)) throw new DraftProblem(shape[1]);
    }
    const padding = { start: url.end, end: url.input.length };
    const pieces = [...this.scheme(), ...this.userinfo(), ...this.address(), ...this.path(), ...this.query(), ...this.fragment(), padding];
    this.verify(pieces);
    return pieces;
  }

  private scheme(): KeptOrTyped[] {
    const { start, schemeEnd, authorityStart, hasAuthority, pathStart } = this.url;
    const end = hasAuthority ? authorityStart : pathStart;
    const { scheme } = this.draft;
    if (scheme === undefined) return [{ start: 0, end }];
    return [{ start: 0, end: start }, ...(schemeEnd < 0 ? [`${scheme}://`] : [scheme, { start: schemeEnd, end }])];
  }

  private userinfo(): KeptOrTyped[] {
    const { hasAuthority, authorityStart, hostStart } = this.url;
    const { draft } = this;
    if (draft.username === undefined && draft.password === undefined)
      return hasAuthority ? [{ start: authorityStart, end: hostStart }] : [];
    const [username, password] = [this.component('username'), this.component('password')];
    const hasColon = draft.password === undefined ? this.editable.outline.spans.password !== undefined : draft.password !== '';
    return isEmpty(username) && !hasColon ? [] : [...username, ...(hasColon ? [':', ...password] : []), '@'];
  }

  private address(): KeptOrTyped[] {
    const { host, port } = this.editable.outline.spans;
    if (!host) return [];
    const typed = this.draft.port;
    return [this.draft.host ?? host, typed === undefined ? { start: host.end, end: (port ?? host).end } : typed && `:${typed}`];
  }

  private path(): KeptOrTyped[] {
    const { path } = this.draft;
    const { hasAuthority, form, input, pathStart } = this.url;
    const needsSlash = path && !/^[/;]/.test(path) && (hasAuthority || (form === 'target' && input[pathStart] === '/'));
    return this.component('path', needsSlash ? `/${path}` : path);
  }

  private query(): KeptOrTyped[] {
    const { pathEnd, queryEnd, hasQuery } = this.url;
    const pairs = this.pairs('query', { start: pathEnd + 1, end: queryEnd });
    if (!pairs) return [{ start: pathEnd, end: queryEnd }];
    return isEmpty(pairs) ? [] : [hasQuery ? { start: pathEnd, end: pathEnd + 1 } : '?', ...pairs];
  }

  private fragment(): KeptOrTyped[] {
    const { queryEnd, end, hasFragment } = this.url;
    const stretch = { start: this.editable.pairs('fragmentPairs').at(0)?.start ?? end, end };
    const pairs = this.pairs('fragmentPairs', stretch);
    if (!pairs && this.draft.fragment === undefined) return [{ start: queryEnd, end }];
    const pieces = [...this.component('fragment'), ...(pairs ?? [stretch])];
    return isEmpty(pieces) ? [] : [hasFragment ? { start: queryEnd, end: queryEnd + 1 } : '#', ...pieces];
  }

  /** Undefined if the list is as it was. What lies between pairs that stay together, even `&&`, is kept. */
  private pairs(list: PairList, stretch: Span): KeptOrTyped[] | undefined {
    const old = this.editable.pairs(list);
    const drafts = this.draft[list] && includedPairs(this.draft[list], old.length);
    if (!drafts || drafts.length + old.length === 0) return undefined;
    const pieces = drafts.flatMap((draft, index): KeptOrTyped[] => {
      const { source } = draft;
      const followsOn = source !== undefined && source - 1 === (index === 0 ? -1 : drafts[index - 1].source);
      const gap = followsOn ? { start: source === 0 ? stretch.start : old[source - 1].end, end: old[source].start } : index > 0 ? '&' : '';
      return [gap, ...this.pair(draft, list)];
    });
    const keepsEnd = drafts.at(-1)?.source === old.length - 1;
    return keepsEnd ? [...pieces, { start: old[old.length - 1].end, end: stretch.end }] : pieces;
  }

  private pair({ source, key, value }: PairDraft, list: PairList): KeptOrTyped[] {
    const { editable } = this;
    const pair = source === undefined ? undefined : editable.pairs(list)[source];
    const equals = pair?.hasValue ? { start: pair.keyEnd, end: pair.keyEnd + 1 } : pair && value === undefined ? '' : '=';
    const codec = editable.value(pair);
    if (typeof value !== 'object') return [...this.retype(editable.key(pair), key), equals, ...this.retype(codec, value)];
    const nested = editable.nested(codec);
    if (!nested) throw new DraftProblem('That value is not a URL.');
    return [...this.retype(editable.key(pair), key), equals, ...codec.lift(new Rebuilder(nested, value).pieces())];
  }

  private component(name: FormComponent, typed = this.draft[name]): KeptOrTyped[] {
    return this.retype(this.editable.component(name), typed);
  }

  /** What is masked is replaced whole: keeping its ends would tell what they are. */
  private retype(codec: Codec, typed: string | undefined): KeptOrTyped[] {
    if (typed === undefined) return [codec.span];
    checkNoMask(typed, codec.decoded);
    return this.editable.isMasked(codec.span) ? [codec.encode(typed)] : codec.retype(typed);
  }

  /** A part can be valid alone and still move the borders of another, as an empty host or a new scheme does. */
  private verify(pieces: readonly KeptOrTyped[]): void {
    const { written, outline } = this.editable;
    const slice = (text: string, span: Span | undefined): string => (span ? text.slice(span.start, span.end) : '');
    const text = render(pieces, (span) => slice(written.input, span));
    const { draft } = this;
    const after = outlineOf(reparse(text, written, draft));
    const keepsHost = draft.host === undefined || slice(text, after.spans.host) === draft.host;
    if (draft.host === '' && !(keepsHost && after.url.valid)) throw new DraftProblem('This URL needs a host.');
    if (!keepsHost) throw new DraftProblem('The port has a field of its own, and an IPv6 address needs [brackets].');
    const isTouched = (name: Component): boolean => draft[name] !== undefined || (name === 'fragment' && draft.fragmentPairs !== undefined);
    const moved = [...FORM_COMPONENTS, 'query' as const].find(
      (name) => !isTouched(name) && slice(text, after.spans[name]) !== slice(written.input, outline.spans[name]),
    );
    if (moved) throw new DraftProblem(`This edit would also change the ${moved}.`);
  }
}

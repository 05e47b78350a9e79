import { codeSpans } from '../../text/placeholders';
import { applyEdits, type Span } from '../../text/span';
import { asMeant } from '../../url/broken-password';
import { type Connection, connectionOf } from '../../url/connection';
import { type Component, ParsedUrl } from '../../url/parsed-url';
import { formDecode, percentDecode } from '../../url/percent';
import { isWellFormed } from '../../url/sameness';

/** Schemes whose readers take a `+` in the query for itself. */
const LITERAL_PLUS = /^(?:mailto|sms|tel|data|postgres|postgresql)$/;

/** A URL split as its author meant it, which for a connection string is not always as the standard splits it. */
export interface Outline {
  /** Has the same offsets as the URL itself, but where the standard would misread the text, it is not the real one. */
  readonly url: ParsedUrl;
  readonly spans: Partial<Record<Component, Span>>;
  readonly connection: Connection | undefined;
  /** `a:1,b:2`: the host's span covers them all, and there is no port. */
  readonly hasHostList: boolean;
  readonly plusIsSpace: boolean;
}

/** The URL at the same offsets, with nothing in `#{id}` or `${a ?? b}` that would end a component or a parameter. */
function withInertCode(url: ParsedUrl): ParsedUrl {
  const { input, form } = url;
  const edits = codeSpans(input).map((span) => ({ ...span, text: input.slice(span.start, span.end).replace(/[#?&]/g, '$') }));
  const text = applyEdits(input, edits);
  return text === input ? url : new ParsedUrl(text, undefined, form);
}

/** In a driver's own grammar nothing is a fragment, and nothing a query but what the driver takes for one. */
function withQueryAt({ input, form }: ParsedUrl, query: Span | undefined): ParsedUrl {
  const mark = query ? query.start - 1 : input.length;
  return new ParsedUrl(input.slice(0, mark).replace(/[?#]/g, 'x') + input.slice(mark), undefined, form);
}

function splitAsMeant(written: ParsedUrl, ownGrammar: Connection['ownGrammar']): Pick<Outline, 'url' | 'spans'> {
  if (ownGrammar) {
    const url = withQueryAt(written, ownGrammar.query);
    const { query, fragment } = url.spans;
    const own = Object.entries<Span | undefined>({ ...ownGrammar, query, fragment });
    return { url, spans: Object.fromEntries(own.flatMap(([name, span]) => (span ? [[name, { start: span.start, end: span.end }]] : []))) };
  }
  const url = asMeant(written);
  const { spans, hostStart, pathStart } = url;
  const isList = !url.isSpecial && url.input.slice(hostStart, pathStart).includes(',');
  return { url, spans: isList ? { ...spans, host: { start: hostStart, end: pathStart }, port: undefined } : spans };
}

export function outlineOf(written: ParsedUrl): Outline {
  const inert = withInertCode(written);
  const connection = connectionOf(inert);
  const { url, spans } = splitAsMeant(inert, connection?.ownGrammar);
  const hasHostList = !url.isSpecial && spans.host !== undefined && url.input.slice(spans.host.start, spans.host.end).includes(',');
  return { url, spans, connection, hasHostList, plusIsSpace: url.form === 'jdbc' || !LITERAL_PLUS.test(url.scheme) };
}

/** The standard refuses a list of hosts and a driver's own grammar. There it is the ports that can be wrong. */
export function isValidForReader(written: ParsedUrl, { url, connection, hasHostList }: Outline): boolean {
  const inert = withInertCode(written);
  if (!connection || !(connection.ownGrammar ?? (hasHostList && url.input === inert.input))) return isWellFormed(inert);
  return connection.servers.every(({ port }) => !port || Number(written.input.slice(port.start, port.end)) < 2 ** 16);
}

export const pairDecoder = (outline: Outline): ((raw: string) => string) => (outline.plusIsSpace ? formDecode : percentDecode);

/** Escapes of what has a meaning of its own in a path: delimiters, the start of another escape, and a dot segment. */
const MEANINGFUL_ESCAPE = /(%(?:2[3f]|3[bf]|5c|25(?=[\da-f]{2}))|(?<=^|\/)(?:%2e|\.){1,2}(?=\/|$))/i;

/** Decoded as far as it still reads as the same path: `a%2Fb` is one segment, and `a/b` two. */
export const readablePath = (raw: string): string =>
  raw
    .split(MEANINGFUL_ESCAPE)
    .map((piece, index) => (index % 2 === 0 ? percentDecode(piece) : piece))
    .join('');

export function componentDecoder(outline: Outline, name: Component): (raw: string) => string {
  if (name === 'query') return pairDecoder(outline);
  if (outline.connection?.ownGrammar) return (raw) => raw;
  return name === 'path' ? readablePath : percentDecode;
}

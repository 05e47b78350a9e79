import type { Span } from '../../text/span';
import { asMeant } from '../../url/broken-password';
import { type Connection, connectionOf } from '../../url/connection';
import { type Component, ParsedUrl } from '../../url/parsed-url';
import { formDecode, percentDecode } from '../../url/percent';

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
  const connection = connectionOf(written);
  const { url, spans } = splitAsMeant(written, connection?.ownGrammar);
  const hasHostList = !url.isSpecial && spans.host !== undefined && url.input.slice(spans.host.start, spans.host.end).includes(',');
  return { url, spans, connection, hasHostList, plusIsSpace: url.form === 'jdbc' || !LITERAL_PLUS.test(url.scheme) };
}

export const pairDecoder = (outline: Outline): ((raw: string) => string) => (outline.plusIsSpace ? formDecode : percentDecode);

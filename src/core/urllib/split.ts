import { withoutTabsAndNewlines } from '../url/layout';
import { locateInNetloc, lowerHostname, type NetlocSpans, readPort } from './netloc';
import { splitParts } from './parts';
import { USES_PARAMS } from './schemes';

export class SplitResult {
  constructor(
    readonly scheme: string,
    readonly netloc: string,
    readonly path: string,
    readonly query: string,
    readonly fragment: string,
  ) {}

  get username(): string | null {
    return this.inNetloc('username');
  }

  get password(): string | null {
    return this.inNetloc('password');
  }

  get hostname(): string | null {
    const hostname = this.inNetloc('hostname');
    return hostname ? lowerHostname(hostname) : null;
  }

  /** As in Python, a bad port throws only when it is read. */
  get port(): number | null {
    const port = this.inNetloc('port');
    return port ? readPort(port) : null;
  }

  private inNetloc(name: keyof NetlocSpans): string | null {
    const span = locateInNetloc(this.netloc)[name];
    return span ? this.netloc.slice(span.start, span.end) : null;
  }
}

export class ParseResult extends SplitResult {
  readonly params: string;

  constructor({ scheme, netloc, path, query, fragment }: SplitResult) {
    const semicolon = USES_PARAMS.has(scheme) ? path.indexOf(';', path.lastIndexOf('/') + 1) : -1;
    super(scheme, netloc, semicolon < 0 ? path : path.slice(0, semicolon), query, fragment);
    this.params = path.slice(this.path.length + 1);
  }
}

/** `scheme` is used, in the case it is given in, where the URL has none. */
export function urlsplit(url: string, scheme: string | null = '', allowFragments = true): SplitResult {
  const parts = splitParts(url, allowFragments);
  const fallback = withoutTabsAndNewlines(/[^\0- ](?:.*[^\0- ])?/s.exec(scheme ?? '')?.[0] ?? '');
  return new SplitResult(parts.scheme ?? fallback, parts.netloc ?? '', parts.path, parts.query ?? '', parts.fragment ?? '');
}

export const urlparse = (url: string, scheme: string | null = '', allowFragments = true): ParseResult =>
  new ParseResult(urlsplit(url, scheme, allowFragments));

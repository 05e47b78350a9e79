// What is known about one URL, as plain JSON. Spans are offsets in `url.input`, even where a text is masked or shortened.
// Texts keep their control characters: pass them through `visible` to show them.
import type { Level } from '../../vocabulary/levels';
import type { Span } from '../../text/span';
import type { Component } from '../../url/parsed-url';

export interface UrlDetails {
  /** The whole URL as written. */
  readonly text: string;
  /** In order, with no gaps. */
  readonly parts: readonly UrlPart[];
  /** For its reader: a reference needs no scheme, and a connection string follows its driver. */
  readonly valid: boolean;
  /** In the URL's order: those that are written, and a port that is assumed. */
  readonly components: readonly ComponentRow[];
  readonly host?: HostDetails;
  readonly segments: readonly SegmentRow[];
  readonly query: readonly PairRow[];
  readonly fragmentPairs: readonly PairRow[];
  /** What a `data:` or `mailto:` URL holds. */
  readonly contents?: Inside;
  readonly signed?: SignedFacts;
  readonly connection?: ConnectionFacts;
  /** Loudest first. */
  readonly findings: readonly FindingRow[];
  /** The named fixes that apply. Normalizing is not one of them. */
  readonly fixes: readonly FixRow[];
  /** Set when normalizing would change the URL. */
  readonly normalized?: string;
  /** Why the URL is never normalized. */
  readonly leftAlone?: string;
  /** Whether masked or not. */
  readonly hasSecrets: boolean;
  /** How many rows `LIMITS.detailRows` left out. */
  readonly omitted: { readonly segments: number; readonly query: number; readonly fragmentPairs: number };
}

/** `key` and `value` are those of a pair; `query` is what a cap left unsplit. */
export type UrlPartKind = Component | 'key' | 'value' | 'delimiter';

export interface UrlPart extends Span {
  readonly kind: UrlPartKind;
  readonly text: string;
}

export interface ShownValue {
  readonly raw: string;
  /** A byte that is not UTF-8 stays escaped. */
  readonly decoded: string;
  readonly hasNonUtf8Bytes?: true;
  /** Some or all of it is masked. */
  readonly masked?: true;
  readonly inside?: Inside;
}

export interface ComponentRow extends ShownValue {
  readonly name: Component;
  /** Unset for a port that is assumed. */
  readonly span?: Span;
  /** Such as "default for https" or "IPv6". */
  readonly note?: string;
}

export interface HostDetails {
  readonly kind: 'domain' | 'ipv4' | 'ipv6' | 'opaque';
  readonly unicode: string;
  /** Punycode for an international domain, the usual spelling of an IP address, and else the same as `unicode`. */
  readonly ascii: string;
  readonly subdomain?: string;
  readonly registrableDomain?: string;
  readonly publicSuffix?: string;
}

/** The value is the segment's name, and the span also covers its `;params`. */
export interface SegmentRow extends Span, ShownValue {
  readonly params: readonly PairRow[];
}

/** The span covers `key=value`. */
export interface PairRow extends Span, ShownValue {
  readonly key: string;
  readonly rawKey: string;
  /** `a=1`, `a=` or `a` */
  readonly form: 'value' | 'blank' | 'flag';
  readonly valueSpan: Span;
  /** For a repeated key: this is the `index`th, from 1, of `count`. */
  readonly repeat?: { readonly index: number; readonly count: number };
}

export type InsideKind = 'url' | 'encoded' | 'json' | 'jwt' | 'base64' | 'time' | 'pairs' | 'data' | 'mailto' | 'limit';

/** What a value turned out to be. */
export interface Inside {
  readonly kind: InsideKind;
  /** Such as "URL" or "JWT, not verified". */
  readonly label: string;
  /** The reading in one line: the decoded text, the date, the JSON. Empty where the fields say it all. */
  readonly text: string;
  readonly fields: readonly DetailField[];
}

export interface DetailField {
  readonly name: string;
  readonly value: string;
  readonly inside?: Inside;
  /** For a member of JSON. A `literal` is a number, `true`, `false` or `null`. */
  readonly jsonType?: 'string' | 'literal' | 'array' | 'object';
}

export interface SignedFacts {
  /** Such as "Amazon S3". */
  readonly provider: string;
  /** Who signed it, when, and for what. */
  readonly fields: readonly DetailField[];
  /** Milliseconds since 1970. `describeExpiry` puts it in words. */
  readonly expiry?: number;
}

export interface ConnectionFacts {
  /** Such as "PostgreSQL". */
  readonly product: string;
  /** Each host, the user and the database. */
  readonly fields: readonly DetailField[];
  readonly options: readonly DetailField[];
}

export interface FindingRow extends Span {
  readonly ruleId: string;
  readonly title: string;
  readonly level: Level;
  readonly message: string;
  readonly explanation: string;
  /** Those of `UrlDetails.fixes` that answer it. */
  readonly fixIds: readonly string[];
}

export interface FixRow {
  readonly id: string;
  readonly title: string;
}

import type { Span } from '../../text/span';
import type { Component } from '../parsed-url';

/** How a driver reads a value, and so how one is written for it. */
export interface DriverSpelling {
  decode(raw: string): string;
  /** Undefined if the driver has no way to read that text. */
  encode(text: string): string | undefined;
}

/** A value as it is written in `url.input`, with any braces or quotes. */
export interface ConnectionValue extends Span {
  readonly spelling: DriverSpelling;
}

/** The value of a `name=value`, in a query or a driver's own list. */
export interface ConnectionProperty extends ConnectionValue {
  readonly name: Span;
}

export interface ConnectionServer {
  readonly host: ConnectionValue;
  readonly port?: ConnectionValue;
}

/** What a driver makes of a connection string. Where a thing is written twice, the value is the one that wins. */
export interface Connection {
  /** Such as "PostgreSQL". */
  readonly product: string;
  readonly servers: readonly ConnectionServer[];
  /** For a server with no port. */
  readonly defaultPort?: number;
  /** The host is a name under which DNS lists the servers. */
  readonly usesSrvRecords?: boolean;
  readonly instance?: ConnectionValue;
  readonly user?: ConnectionValue;
  readonly password?: ConnectionValue;
  readonly database?: ConnectionValue;
  /** What the product calls it, if not "Database". */
  readonly databaseTerm?: string;
  /** All of them, in order, including those that give one of the values above. */
  readonly properties: readonly ConnectionProperty[];
  /** Set if the driver has a grammar of its own, to which nothing in the URL Standard applies: the string cut into components. */
  readonly ownGrammar?: Partial<Record<Component, Span>>;
  /** The clients that fail or reach the wrong host if the password before the host has an unescaped `@`. */
  readonly misreadsAtSign?: string;
}

import { asMeant } from '../broken-password';
import type { ParsedUrl } from '../parsed-url';
import { assumedPort } from '../schemes';
import { ADDRESS, FORM, PERCENT } from './spellings';
import type { Connection, DriverSpelling } from './types';
import { propertyFinder, queryProperties, serversIn, valueAt } from './values';

/** A socket's path is written percent-encoded. */
const HOST: DriverSpelling = {
  decode: (raw) => PERCENT.decode(raw),
  encode: (text) => (text.startsWith('/') ? PERCENT : ADDRESS).encode(text),
};

/** `scheme://user:password@host:port,host:port/database?name=value`, on which most families build. */
export function readUrlShaped(written: ParsedUrl, product: string, querySpelling = FORM): Connection {
  const url = asMeant(written);
  const { input, spans } = url;
  const properties = queryProperties(written.input, spans.query, querySpelling);
  const property = propertyFinder(input, properties);
  const database = { start: url.pathStart + (input[url.pathStart] === '/' ? 1 : 0), end: url.pathEnd };
  return {
    product,
    servers: serversIn(input, { start: url.hostStart, end: url.pathStart }, HOST),
    defaultPort: assumedPort(url.scheme.split('+', 1)[0]),
    user: valueAt(spans.username, PERCENT) ?? property('user username'),
    password: valueAt(spans.password, PERCENT) ?? property('password'),
    database: valueAt(database, PERCENT) ?? property('database dbname db'),
    properties,
  };
}

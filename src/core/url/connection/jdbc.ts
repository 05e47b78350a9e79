// JDBC fixes only `jdbc:name:`. Most other drivers follow it with a URL, or a file, and then properties after semicolons.
import type { ParsedUrl } from '../parsed-url';
import { verbatim } from './spellings';
import type { Connection } from './types';
import { readUrlShaped } from './url-shaped';
import { groupsAt, propertiesIn, propertyFinder, serversIn, valueAt } from './values';

const PRODUCTS: ReadonlyMap<string, string> = new Map(
  ['ClickHouse', 'Databricks', 'Db2', 'Derby', 'DuckDB', 'H2', 'HSQLDB', 'Redshift', 'Snowflake', 'SQLite', 'Sybase', 'Trino'].map(
    (name) => [name.toLowerCase(), name],
  ),
);
const DEFAULT_PORTS: ReadonlyMap<string, number> = new Map([
  ['db2', 446],
  ['jtds:sybase', 7100],
]);
/** Db2 has a colon before its first property. */
const WITH_PROPERTIES =
  /(?:[\w+.-]+:){2}(?:(?:[\w+.-]+:)*\/\/(?<host>[^/;?]*))?(?<path>(?<!:)\/?|)(?<database>[^;?]*?)(?<list>[;:][\w. -]+=[^]*)?$/dy;
const PROPERTY = /[;:]\s*(?<name>[\w.-]+)=(?<value>[^;]*)/dg;
/** H2 takes `\;` for a semicolon, as between the statements of `INIT`. */
const H2_PROPERTY = /;\s*(?<name>[\w.-]+)=(?<value>[^;]*(?:(?<=\\);[^;]*)*)/dg;
const VALUE = verbatim(/;/);

export function readOtherJdbc(url: ParsedUrl, [driver, server]: readonly string[]): Connection {
  const { input } = url;
  const product = PRODUCTS.get(driver === 'jtds' ? server : driver) ?? driver;
  const defaultPort = DEFAULT_PORTS.get(driver) ?? DEFAULT_PORTS.get(`${driver}:${server}`);
  const { host, path, database, list } = groupsAt(WITH_PROPERTIES, input, 0) ?? {};
  const hasUserinfo = host && input.slice(host.start, host.end).includes('@');
  if (!path || hasUserinfo || (host && !list)) {
    const plain = { ...readUrlShaped(url, product), ...(defaultPort && { defaultPort }) };
    return url.hasAuthority
      ? plain
      : { ...plain, database: valueAt({ start: url.pathStart + driver.length + 1, end: url.pathEnd }, VALUE) };
  }
  const properties = list ? propertiesIn(driver === 'h2' ? H2_PROPERTY : PROPERTY, input, list, VALUE) : [];
  const property = propertyFinder(input, properties);
  const servers = host ? serversIn(input, host) : [];
  return {
    product,
    servers,
    defaultPort,
    user: property('user username uid'),
    password: property('password pwd'),
    database: valueAt(database, VALUE) ?? property('databasename database'),
    properties,
    ownGrammar: {
      scheme: url.spans.scheme,
      ...(servers.length === 1 ? servers[0] : { host }),
      path: { start: path.start, end: input.length },
    },
  };
}

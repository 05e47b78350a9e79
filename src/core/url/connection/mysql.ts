// As ParseDSN of go-sql-driver/mysql and ConnectionUrlParser of Connector/J read it.
import type { Span } from '../../text/span';
import type { ParsedUrl } from '../parsed-url';
import { ADDRESS, FORM, PERCENT, verbatim } from './spellings';
import type { Connection, ConnectionServer } from './types';
import { readUrlShaped } from './url-shaped';
import { groupsAt, groupsWithin, propertiesIn, propertyFinder, queryProperties, serverOf, serversIn, valueAt } from './values';

/** `ann:secret@tcp(db:3307)/app?tls=true`. The password runs to the last `@`, whatever it holds. */
const GO_DSN =
  /(?:(?<username>[^:]*?)(?::(?<password>[^]*))?@)?(?<host>(?:tcp[46]?|(?<socket>unix|cloudsql))\((?<address>[^()]*)\))(?<path>\/(?<database>[^?]*))?(?:\?(?<query>[^]*))?$/dy;
/** `address=(host=a)(port=1)`, `(host=a,port=1)` or a plain `a:1`. */
const LISTED_HOST = /(?<keyed>(?:address=)?(?:\([^()]*\))+)|(?<plain>[^,()]+)/dgi;
const HOST_PROPERTY = /(?<=[(,] ?)(?<name>[\w.-]+) ?= ?(?<value>[^,()]*)/dg;

export const isGoDsn = (text: string): boolean => /^(?:[^\s:/]*(?::(?!\/\/).*)?@)?(?:tcp[46]?|unix|cloudsql)\([^()]*\)(?:\/|$)/.test(text);

function readGoDsn(url: ParsedUrl, product: string): Connection | undefined {
  const groups = url.input.includes('(') ? groupsAt(GO_DSN, url.input, Math.max(url.authorityStart, 0)) : undefined;
  if (!groups?.address) return undefined;
  const { username, password, host, socket, address, path, database, query } = groups;
  // Tools that put a scheme in front, as golang-migrate does, also decode the credentials.
  const hasScheme = url.schemeEnd >= 0;
  return {
    product,
    servers: socket ? serverOf(valueAt(address, verbatim(/[()@]/))) : serversIn(url.input, address),
    defaultPort: socket ? undefined : 3306,
    user: valueAt(username, hasScheme ? PERCENT : verbatim(/:/)),
    password: valueAt(password, hasScheme ? PERCENT : verbatim(/\n/)),
    database: valueAt(database, PERCENT),
    properties: queryProperties(url.input, query, FORM),
    ownGrammar: { scheme: url.spans.scheme, username, password, host, path, query },
  };
}

/** Connector/J's hosts that have properties of their own. */
function withKeyedHosts(url: ParsedUrl, plain: Connection): Connection {
  const { input, spans } = url;
  const host = { start: url.authorityStart, end: url.pathStart };
  const propertiesOf = (span: Span): Connection['properties'] => propertiesIn(HOST_PROPERTY, input, span, PERCENT);
  const servers = groupsWithin(LISTED_HOST, input, host).flatMap(({ keyed, plain: address }): ConnectionServer[] => {
    if (address) return serversIn(input, address);
    const own = propertyFinder(input, keyed ? propertiesOf(keyed) : []);
    return serverOf(valueAt(own('host'), ADDRESS), valueAt(own('port'), ADDRESS));
  });
  const properties = [...propertiesOf(host), ...plain.properties];
  const property = propertyFinder(input, properties);
  const ownGrammar = { scheme: spans.scheme, host, path: spans.path, query: spans.query };
  return { ...plain, servers, user: property('user'), password: property('password'), properties, ownGrammar };
}

export function readMySql(url: ParsedUrl, words: readonly string[]): Connection {
  const product = words.includes('mariadb') ? 'MariaDB' : 'MySQL';
  const dsn = readGoDsn(url, product);
  if (dsn) return dsn;
  const plain = {
    ...readUrlShaped(url, product),
    defaultPort: words.includes('mysqlx') ? 33060 : 3306,
    usesSrvRecords: words.includes('srv'),
  };
  return /^[^@]*\(\s*\w+\s*=/.test(url.input.slice(url.authorityStart, url.pathStart)) ? withKeyedHosts(url, plain) : plain;
}

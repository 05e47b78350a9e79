// As Util.parseUrl of mssql-jdbc and splitConnectionStringURL of go-mssqldb read it.
import { hasDriverProperties } from '../broken-password';
import type { ParsedUrl } from '../parsed-url';
import { ADDRESS, BRACED, PERCENT, verbatim } from './spellings';
import type { Connection } from './types';
import { readUrlShaped } from './url-shaped';
import { groupsAt, propertiesIn, propertyFinder, serverOf, valueAt } from './values';

const PRODUCT = 'SQL Server';
/** `host\instance:1433;name=value`. jTDS has `/database` before the properties. */
const WITH_PROPERTIES =
  /(?<server>(?<host>\[[^\]]*\]|(?:\$\{[^{}]*\}|[^\\:;/])*)(?:\\+(?<instance>[^:;/]*))?)(?::(?<port>[^;/]*))?(?<path>(?:\/(?<database>[^;]*))?(?<list>[^]*))/dy;
const PROPERTY = /;\s*(?<name>[^;=\s](?:[^;=]*[^;=\s])?)\s*=\s*(?<value>\{(?:[^}]|\}\}){0,256}\}(?=\s*(?:;|$))|(?:[^;]*[^;\s])?)/dg;
const NAME = verbatim(/[\\:;/]/);

/** A named instance has no fixed port: the client asks the server for it. */
const withDefaultPort = (connection: Connection): Connection => ({ ...connection, defaultPort: connection.instance ? undefined : 1433 });

/** A property wins over what stands before the first semicolon. */
function readWithProperties(url: ParsedUrl): Connection {
  const { input } = url;
  const { server, host, instance, port, path, database, list } = groupsAt(WITH_PROPERTIES, input, url.authorityStart) ?? {};
  const properties = list ? propertiesIn(PROPERTY, input, list, BRACED) : [];
  const property = propertyFinder(input, properties);
  return {
    product: PRODUCT,
    servers: serverOf(property('servername server') ?? valueAt(host, ADDRESS), property('portnumber port') ?? valueAt(port, ADDRESS)),
    instance: property('instancename instance') ?? valueAt(instance, NAME),
    user: property('user username uid'),
    password: property('password pwd'),
    database: property('databasename database') ?? valueAt(database, NAME),
    properties,
    ownGrammar: { scheme: url.spans.scheme, host: server, port, path },
  };
}

export function readSqlServer(url: ParsedUrl, words: readonly string[]): Connection {
  if (hasDriverProperties(url) || (url.form === 'jdbc' && url.hasAuthority && !url.hasUserinfo))
    return withDefaultPort(readWithProperties(url));
  const plain = readUrlShaped(url, PRODUCT);
  // With `mssql:` the path is the database. With Go's `sqlserver:` it is the instance.
  if (words.includes('mssql')) return withDefaultPort(plain);
  const property = propertyFinder(url.input, plain.properties);
  const database = property('database');
  const instance = plain.database === database ? undefined : valueAt(plain.database, PERCENT);
  return withDefaultPort({ ...plain, instance, database, user: plain.user ?? property('user+id user%20id') });
}

// As libpq's PQconninfoParse and pgJDBC's Driver.parseURL read it.
import type { ParsedUrl } from '../parsed-url';
import { FORM, PERCENT } from './spellings';
import type { Connection, ConnectionValue } from './types';
import { readUrlShaped } from './url-shaped';
import { groupsWithin, propertyFinder, serverOf, valueAt } from './values';

const LIST_ITEM = /(?<=^|,)(?<item>[^,]*)/dg;

/** The query wins over what stands before it, for hosts and for ports apart. */
export function readPostgres(url: ParsedUrl): Connection {
  const isJdbc = url.form === 'jdbc';
  const plain = readUrlShaped(url, 'PostgreSQL', isJdbc ? FORM : PERCENT);
  const property = propertyFinder(url.input, plain.properties);
  const listed = (name: string): (ConnectionValue | undefined)[] | undefined => {
    const list = property(name);
    return list && groupsWithin(LIST_ITEM, url.input, list).map(({ item }) => valueAt(item, list.spelling));
  };
  const hosts = listed('hostaddr') ?? listed('host') ?? plain.servers.map(({ host }) => host);
  const ports = listed('port') ?? plain.servers.map(({ port }) => port);
  // `jdbc:postgresql:app` names only the database.
  const loneDatabase = { start: url.input.lastIndexOf(':', url.pathEnd) + 1, end: url.pathEnd };
  return {
    ...plain,
    servers: hosts.flatMap((host, index) => serverOf(host, ports[ports.length === 1 ? 0 : index])),
    defaultPort: 5432,
    user: property('user') ?? plain.user,
    password: property('password') ?? plain.password,
    database: property('dbname') ?? (url.hasAuthority ? plain.database : valueAt(loneDatabase, PERCENT)),
    misreadsAtSign: isJdbc ? undefined : 'libpq (psql, psycopg)',
  };
}

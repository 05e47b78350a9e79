import { LIMITS } from '../../limits';
import type { Connection, ConnectionServer, ConnectionValue } from '../../url/connection';
import { percentDecode } from '../../url/percent';
import { clip } from './clip';
import type { InspectedUrl } from './inspected-url';
import { fieldsOf } from './facts';
import type { ConnectionFacts } from './types';

type Show = (value: ConnectionValue | undefined) => string;

function serverText(server: ConnectionServer, { defaultPort, usesSrvRecords }: Connection, show: Show): string {
  const [host, port] = [show(server.host), show(server.port)];
  if (host.startsWith('/')) return `${host} (socket)`;
  if (port !== '') return `${host}:${port}`;
  if (usesSrvRecords) return `${host} (DNS gives the servers)`;
  return defaultPort === undefined ? host : `${host} (port ${defaultPort} by default)`;
}

export function connectionFacts({ outline: { url, connection }, maskedText }: InspectedUrl): ConnectionFacts | undefined {
  if (!connection) return undefined;
  const { product, servers, instance, user, database, databaseTerm = 'Database', properties } = connection;
  const show: Show = (value) => (value ? clip(value.spelling.decode(maskedText.text(value))) : '');
  return {
    product: url.form === 'jdbc' ? `${product} (JDBC)` : product,
    fields: [
      ...servers.slice(0, LIMITS.detailRows).map((server) => ({ name: 'Host', value: serverText(server, connection, show) })),
      ...fieldsOf({ Instance: show(instance), User: show(user), [databaseTerm]: show(database) }),
    ],
    options: properties
      .slice(0, LIMITS.detailRows)
      .map((property) => ({ name: clip(percentDecode(maskedText.text(property.name))), value: show(property) })),
  };
}

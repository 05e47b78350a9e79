import { LIMITS } from '../../limits';
import { percentDecode } from '../../url/percent';
import { splitPairs } from '../../url/query';
import { assumedPort } from '../../url/schemes';
import type { InspectedUrl } from './inspected-url';
import { clip } from './clip';
import { fieldsOf } from './signed-facts';
import type { ConnectionFacts, Field } from './types';

/** By scheme, less a driver such as the `+psycopg` of `postgresql+psycopg`. */
const PRODUCTS: ReadonlyMap<string, string> = new Map([
  ['postgres', 'PostgreSQL'],
  ['postgresql', 'PostgreSQL'],
  ['mysql', 'MySQL'],
  ['mariadb', 'MariaDB'],
  ['mongodb', 'MongoDB'],
  ['redis', 'Redis'],
  ['rediss', 'Redis over TLS'],
  ['amqp', 'AMQP'],
  ['amqps', 'AMQP over TLS'],
  ['sqlserver', 'SQL Server'],
  ['mssql', 'SQL Server'],
]);

function hostField(address: string, scheme: string): Field {
  const port = assumedPort(scheme);
  const value = percentDecode(address);
  if (scheme === 'mongodb+srv') return { name: 'Host', value: `${value} (DNS gives the servers)` };
  return { name: 'Host', value: clip(port === undefined || /:\d+$|^\//.test(value) ? value : `${value} (port ${port} by default)`) };
}

export function connectionFacts({ outline: { url, spans }, maskedText, query }: InspectedUrl): ConnectionFacts | undefined {
  const [family] = url.scheme.split('+');
  const product = PRODUCTS.get(family) ?? (url.form === 'jdbc' ? clip(family) : undefined);
  if (!product || !spans.host) return undefined;

  const addresses = maskedText.text({ start: spans.host.start, end: (spans.port ?? spans.host).end }).split(',', LIMITS.detailRows);
  const path = spans.path ? clip(maskedText.text(spans.path)) : '';
  const [name] = path.split(';', 1);
  const options = [
    ...splitPairs(path, name.length + 1, path.length, ';').map((pair) => ({ name: pair.rawKey, value: pair.rawValue })),
    ...query.map((pair) => ({ name: pair.key, value: pair.decoded })),
  ];
  const option = (pattern: RegExp): string => options.find((field) => pattern.test(field.name))?.value ?? '';
  const database = percentDecode(name.slice(1)) || option(/^(?:db(?:name)?|database(?:name)?)$/i);
  return {
    product: url.form === 'jdbc' ? `${product} (JDBC)` : product,
    fields: [
      ...addresses
        .filter((address) => address !== '')
        .map((address) => hostField(address, url.scheme === 'mongodb+srv' ? url.scheme : family)),
      ...fieldsOf({
        User: (spans.username && clip(percentDecode(maskedText.text(spans.username)))) || option(/^user(?:name)?$/i),
        [family.startsWith('amqp') ? 'Virtual host' : 'Database']: database,
      }),
    ],
    options,
  };
}

/** https://url.spec.whatwg.org/#special-scheme, less `file`, which has no port. */
const WEB_PORTS: ReadonlyMap<string, number> = new Map([
  ['http', 80],
  ['https', 443],
  ['ws', 80],
  ['wss', 443],
  ['ftp', 21],
]);

/** Ports that clients assume. The URL Standard does not know them, so they are shown but never dropped. */
const CUSTOMARY_PORTS: ReadonlyMap<string, number> = new Map([
  ['postgres', 5432],
  ['postgresql', 5432],
  ['mysql', 3306],
  ['mariadb', 3306],
  ['redis', 6379],
  ['rediss', 6379],
  ['amqp', 5672],
  ['amqps', 5671],
  ['mongodb', 27017],
  ['ssh', 22],
  ['sftp', 22],
  ['git', 9418],
  ['ldap', 389],
  ['ldaps', 636],
]);

export const isWebScheme = (scheme: string): boolean => scheme === 'https' || scheme === 'http' || WEB_PORTS.has(scheme);

export const defaultPort = (scheme: string): number | undefined => WEB_PORTS.get(scheme);

export const assumedPort = (scheme: string): number | undefined => WEB_PORTS.get(scheme) ?? CUSTOMARY_PORTS.get(scheme);

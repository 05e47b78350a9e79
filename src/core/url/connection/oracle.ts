// Easy Connect, `host:port:SID` and connect descriptors, as the guide of python-oracledb gives them.
import type { Span } from '../../text/span';
import type { ParsedUrl } from '../parsed-url';
import { ADDRESS, QUOTED, verbatim } from './spellings';
import type { Connection } from './types';
import { readUrlShaped } from './url-shaped';
import { groupsAt, groupsWithin, propertiesIn, propertyFinder, queryProperties, serverOf, serversIn, valueAt } from './values';

const ORACLE = { product: 'Oracle', defaultPort: 1521 };
const NAME = verbatim(/[\s()/:?&=@]/);
/** `jdbc:oracle:thin:ann/"se@cret"@`, and the rest. */
const HEAD =
  /(?<scheme>(?:[\w+-]+:)*?oracle:\w+):(?:(?<username>"[^"]*"|[^/@]*)(?:\/(?<password>"[^"]*"|[^?]*(?=@)|[^@]*))?)?@(?<target>[^]*)/diy;
const WITH_SID = /(?:\/\/)?(?<host>[^:/?]+):(?<port>[^:/?]+):(?<sid>[^:/?]+)(?:\?(?<query>[^]*))?$/dy;
const EASY_CONNECT = /(?:(?:[a-z]+:)?\/\/)?(?<hosts>[^/?]*)(?<path>\/(?<service>[^:/?]*)[^?]*)?(?:\?(?<query>[^]*))?/diy;
const DESCRIBED_ADDRESS = /\(\s*ADDRESS\s*=(?<address>(?:\s*\([^()]*\))*)/dgi;
const DESCRIBED_VALUE = /\(\s*(?<name>\w+)\s*=\s*(?<value>(?:[^()\s][^()]*?)?)(?=\s*\))/dg;

type Target = Omit<Connection, 'product'>;

/** `(DESCRIPTION=(ADDRESS=(HOST=db)(PORT=1521))(CONNECT_DATA=(SERVICE_NAME=app)))` */
function readDescriptor(input: string, descriptor: Span): Target {
  const properties = propertiesIn(DESCRIBED_VALUE, input, descriptor, NAME);
  const servers = groupsWithin(DESCRIBED_ADDRESS, input, descriptor).flatMap(({ address }) => {
    const own = propertyFinder(input, address ? propertiesIn(DESCRIBED_VALUE, input, address, ADDRESS) : []);
    return serverOf(own('host'), own('port'));
  });
  const property = propertyFinder(input, properties);
  const service = property('service_name');
  return {
    servers,
    properties,
    database: service ?? property('sid'),
    databaseTerm: service ? 'Service name' : 'SID',
    ownGrammar: { path: descriptor },
  };
}

function readTarget(input: string, target: Span): Target {
  if (input[target.start] === '(') return readDescriptor(input, target);
  const { host, port, sid, hosts, path, service, query } =
    groupsAt(WITH_SID, input, target.start) ?? groupsAt(EASY_CONNECT, input, target.start) ?? {};
  const properties = queryProperties(input, query, verbatim(/&/));
  if (!hosts) {
    const servers = serverOf(valueAt(host, ADDRESS), valueAt(port, ADDRESS));
    return { servers, properties, database: valueAt(sid, NAME), databaseTerm: 'SID', ownGrammar: { host, port, path: sid, query } };
  }
  if (!path && hosts.start === target.start && !input.slice(hosts.start, hosts.end).includes(':'))
    return { servers: [], properties, database: valueAt(hosts, NAME), databaseTerm: 'TNS alias', ownGrammar: { path: hosts, query } };
  // In `a,b:1521` both hosts have that port.
  const servers = serversIn(input, hosts);
  for (let index = servers.length - 2; index >= 0; index--)
    servers[index] = { ...servers[index], port: servers[index].port ?? servers[index + 1].port };
  const address = servers.length === 1 ? servers[0] : { host: hosts };
  return { servers, properties, database: valueAt(service, NAME), databaseTerm: 'Service name', ownGrammar: { ...address, path, query } };
}

export function readOracle(url: ParsedUrl): Connection {
  const { scheme, username, password, target } = (url.form === 'jdbc' ? groupsAt(HEAD, url.input, 0) : undefined) ?? {};
  if (!target) {
    const plain = readUrlShaped(url, ORACLE.product);
    const service = propertyFinder(url.input, plain.properties)('service_name');
    return { ...plain, ...ORACLE, ...(service && { database: service, databaseTerm: 'Service name' }) };
  }
  const read = readTarget(url.input, target);
  const property = propertyFinder(url.input, read.properties);
  const user = valueAt(username, QUOTED);
  return {
    ...ORACLE,
    ...read,
    user: user ?? property('user'),
    password: valueAt(password, QUOTED) ?? property('password'),
    ownGrammar: { scheme, username: user, password, ...read.ownGrammar },
  };
}

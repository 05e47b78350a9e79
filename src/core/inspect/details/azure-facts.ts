// Several Azure services call their tokens shared access signatures, and give the same keys different meanings.
import { fromIso } from '../../text/time';
import { type QueryLookup, type SignerFacts, timeText } from './facts';

type Names = Readonly<Partial<Record<string, string>>>;

const PERMISSIONS: Names = {
  r: 'read',
  a: 'add',
  c: 'create',
  w: 'write',
  d: 'delete',
  x: 'delete version',
  y: 'permanent delete',
  l: 'list',
  t: 'tags',
  f: 'find by tags',
  m: 'move',
  e: 'execute',
  o: 'change owner',
  p: 'process',
  i: 'set immutability policy',
  u: 'update',
};
/** In the token of a blob, a container or a directory, `p` is not a queue's "process". */
const BLOB_PERMISSIONS: Names = { ...PERMISSIONS, p: 'change permissions' };
const SERVICES: Names = { b: 'blobs', f: 'files', q: 'queues', t: 'tables' };
const RESOURCE_TYPES: Names = { s: 'service', c: 'container', o: 'object' };
const RESOURCES: ReadonlyMap<string, string> = new Map([
  ['b', 'blob'],
  ['bv', 'blob version'],
  ['bs', 'blob snapshot'],
  ['c', 'container'],
  ['d', 'directory'],
  ['f', 'file'],
  ['s', 'share'],
]);

const spelledOut = (letters: string, names: Names): string => Array.from(letters, (letter) => names[letter] ?? letter).join(', ');

export function azureFacts(get: QueryLookup): SignerFacts {
  if (get('skn')) return ['Azure Service Bus, Event Hubs or IoT Hub (SAS)', { 'Signed by': `the key ${get('skn')}`, Resource: get('sr') }];
  // Storage's versions are dates, and its permissions letters.
  if (get('sp').startsWith('/') || get('sv') === '1.0') return ['Azure Logic Apps or Power Automate', { Allows: get('sp') }];
  return [
    'Azure Storage (SAS)',
    {
      'Signed by': get('skoid') ? `user ${get('skoid')}, with a delegation key` : 'the key of the storage account',
      Tenant: get('sktid'),
      'Valid from': timeText(fromIso(get('st'))),
      Allows: spelledOut(get('sp'), get('sr') ? BLOB_PERMISSIONS : PERMISSIONS),
      Services: spelledOut(get('ss'), SERVICES),
      Resource: RESOURCES.get(get('sr')) ?? (get('sr') || spelledOut(get('srt'), RESOURCE_TYPES)),
      'Only from': get('sip'),
      'Stored policy': get('si') && `${get('si')}, which may set the expiry`,
    },
  ];
}

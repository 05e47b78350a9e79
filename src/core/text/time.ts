import { counted } from './words';

const UNITS = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;
const LAST_DATE = Date.UTC(10_000, 0);

const TIME_WORDS =
  /(?:^| )(?:time(?:stamp)?|ts|date(?:time)?|epoch|exp(?:ires?|iry|iration)?|iat|nbf|at|since|until|created|updated|modified)$/;
/** These also name phone numbers, ids and offsets, so the number has to be a recent date. */
const VAGUE_KEYS = /^(?:t|_|from|to|start|end|before|after)$/i;

const asDate = (time: number): number | undefined => (time >= 0 && time < LAST_DATE ? time : undefined);

export const formatTime = (time: number): string =>
  new Date(time)
    .toISOString()
    .replace('T', ' ')
    .replace(/(?:\.000)?Z$/, ' UTC');

/** Roughly, and never more than it is. */
function formatDuration(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['second', 1];
  return counted(Math.floor(seconds / size), unit);
}

/** Exactly, in the largest unit that allows it: "2.5 hours", "100 minutes". */
export function formatLifetime(seconds: number): string {
  const fits = ([unit, size]: (typeof UNITS)[number]): boolean =>
    unit !== 'year' && unit !== 'month' && seconds >= size && (2 * seconds) % size === 0;
  const [unit, size] = UNITS.find(fits) ?? ['second', 1];
  return counted(seconds / size, unit);
}

/** "No later than", because revoking the key ends a link sooner and the URL cannot tell. */
export function describeExpiry(expiry: number, now: number): string {
  const distance = formatDuration(Math.abs(expiry - now) / 1000);
  return expiry <= now
    ? `expired ${distance} ago, at ${formatTime(expiry)}`
    : `expires no later than ${formatTime(expiry)}, in ${distance}`;
}

export const fromSeconds = (text: string): number | undefined => (/^\d+$/.test(text) ? asDate(Number(text) * 1000) : undefined);

/** `2024-05-01`, `2024-05-01T12:00:00Z` or `20240501T120000Z`. One with no zone is in UTC. */
export function fromIso(text: string): number | undefined {
  const iso = text.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z$/, '$1-$2-$3T$4:$5:$6Z');
  const match = /^\d{4}-\d\d-\d\d(?:(T[\d:.]+)(Z|[+-]\d\d:\d\d)?)?$/.exec(iso);
  return match ? asDate(Date.parse(match[1] && !match[2] ? `${iso}Z` : iso)) : undefined;
}

/** The time that a value hard to read as one stands for. A number is a time only if its key says so. */
export function timestampOf(key: string, value: string): number | undefined {
  if (/^\d{8}T\d{6}Z$/.test(value)) return fromIso(value);
  if (!/^[1-4]\d{9}(?:\d{3}|\.\d{1,6})?$/.test(value)) return undefined;
  const words = key
    .replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z]+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/ (?:ms|utc|on|in)$/, '');
  if (!TIME_WORDS.test(words) && !(VAGUE_KEYS.test(key) && /^1[2-9]/.test(value))) return undefined;
  return /^\d{13}$/.test(value) ? Number(value) : Math.round(Number(value) * 1000);
}

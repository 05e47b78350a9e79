// Dates as logs and exports write them. They are kept as written, in their own time zone.
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const CLOCK =
  /(?:(?:T|:|,? +)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?(?:[.,]\d+)?\s?(?<half>[AP]M)?\s?(?:Z|[+-]\d\d:?(?:\d\d)?)?(?: ?[A-Z]{3,4})?)?$/
    .source;
const withClock = (date: RegExp): RegExp => new RegExp(`^${date.source}${CLOCK}`, 'i');

const FORMS = [
  /(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)/,
  /(?:[a-z]{3,9}, )?(?<day>\d\d?)[-/ ](?<month>[a-z]{3,9})\.?[-/ ](?<year>\d{4})/,
  /(?:[a-z]{3,9}, )?(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})/,
  /(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/,
].map(withClock);

/** `03/02/2026` is either. */
export const DAY_FIRST = withClock(/(?<day>\d\d?)[-/](?<month>\d\d?)[-/](?<year>\d{4})/);
export const MONTH_FIRST = withClock(/(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d{4})/);
/** Google Analytics' `20260203`, which is also a number. */
export const COMPACT = withClock(/(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)/);

const twoDigits = (value: string | number): string => String(value).padStart(2, '0');

export function dateIn(form: RegExp, text: string): string | undefined {
  const {
    year,
    month = '',
    day = '',
    hour,
    minute = '',
    second = '0',
    half,
  }: Partial<Record<string, string>> = form.exec(text)?.groups ?? {};
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  if (!year || monthNumber < 1 || monthNumber > 12 || Number(day) < 1 || Number(day) > 31) return undefined;
  const date = `${year}-${twoDigits(monthNumber)}-${twoDigits(day)}`;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return hours === undefined ? date : `${date}T${twoDigits(hours)}:${minute}:${twoDigits(second)}`;
}

/** `2026-02-03` or `2026-02-03T10:00:00`, for a date that can be read in one way only. A count since 1970 is in UTC. */
export function isoDate(text: string): string | undefined {
  const seconds = /^(1\d{9})(?:\.\d+|(?:\d{3}){0,3})$/.exec(/e\+?0?9$/i.test(text) ? String(Number(text)) : text)?.[1];
  if (seconds) return new Date(Number(seconds) * 1000).toISOString().slice(0, -'.000Z'.length);
  for (const form of FORMS) {
    const date = dateIn(form, text);
    if (date) return date;
  }
  return undefined;
}

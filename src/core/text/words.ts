/** `1234567` as `1,234,567`. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

/** `1234.5` as `1,234.5`. Above 1, two decimals are enough to read. */
export function amount(value: number): string {
  const [whole, fraction] = String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2))).split('.');
  return (value < 0 ? '-' : '') + grouped(Math.abs(Number(whole))) + (fraction ? `.${fraction}` : '');
}

/** "1 URL", "2,000 URLs". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string => `${grouped(count)} ${count === 1 ? noun : plural}`;

/** As a percentage that never rounds some to none, or most to all. */
export function share(count: number, total: number): string {
  const percent = Math.round((100 * count) / Math.max(total, 1));
  return percent === 0 && count > 0 ? '<1%' : percent === 100 && count < total ? '>99%' : `${percent}%`;
}

/** The first `kept` UTF-16 units and an ellipsis, if there are more. */
export const truncated = (text: string, kept: number): string => (text.length > kept ? `${text.slice(0, kept).toWellFormed()}…` : text);

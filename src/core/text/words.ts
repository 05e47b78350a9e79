/** `1234567` as `1,234,567`. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

/** "1 URL", "2,000 URLs". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string => `${grouped(count)} ${count === 1 ? noun : plural}`;

/** As a percentage that never rounds some to none, or most to all. */
export function share(count: number, total: number): string {
  const percent = Math.round((100 * count) / Math.max(total, 1));
  return percent === 0 && count > 0 ? '<1%' : percent === 100 && count < total ? '>99%' : `${percent}%`;
}

/** The first `kept` UTF-16 units and an ellipsis, if there are more. */
export const truncated = (text: string, kept: number): string => (text.length > kept ? `${text.slice(0, kept).toWellFormed()}…` : text);

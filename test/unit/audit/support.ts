import { AuditReader, countBy, countGroups, exportRows, readRows, select, sorted } from '../../../src/core/audit';
import { DEFAULT_SETTINGS } from '../../../src/core/settings';
import { finish } from '../../../src/core/text/job';

export const inputOf = (name, lines, more = {}) => ({
  name,
  text: { encoding: 'utf-8', pieces: [new TextEncoder().encode(Array.isArray(lines) ? `${lines.join('\n')}\n` : lines)] },
  encodingAdvice: '',
  ...more,
});

/** `lines` is a list of lines, or a text. */
export async function auditOf(lines, { name = 'urls.txt', settings = {}, options = {}, ...input } = {}) {
  const reader = new AuditReader({ settings: { ...DEFAULT_SETTINGS, ...settings } });
  await reader.read(inputOf(name, lines, input));
  return finish(reader.finish(options));
}

/** Each request is a target, a status, and perhaps an agent and a day of February 2026. */
export const logOf = (requests) =>
  requests.map(
    ([target, status, agent = 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0', day = 3]) =>
      `192.0.2.1 - - [0${day}/Feb/2026:10:00:00 +0000] "GET ${target} HTTP/1.1" ${status} 100 "-" "${agent}"`,
  );
export const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';

export const sitemapOf = (entries) =>
  `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries
    .map((entry) => (entry.startsWith('<') ? `<url>${entry}</url>\n` : `<url><loc>${entry}</loc></url>\n`))
    .join('')}</urlset>\n`;

export const selected = (audit, ...conditions) => finish(select(audit, { conditions }));
export const weighed = (audit, weight, ...conditions) => finish(select(audit, { conditions }, { weight }));
export const searched = (audit, search, ...conditions) => finish(select(audit, { search, conditions }));
export const rowsOf = (selection, ...fields) => finish(readRows(selection, 0, selection.size, fields));
export const textsOf = (selection) => rowsOf(selection).map(({ text }) => text);
export const sortedTexts = (selection, sort) => textsOf(finish(sorted(selection, sort)));
export const group = (value) => ({ field: 'group', value });

/** As on the command line: `where('status', '!=', '200')`. */
export const where = (field, op, value) => ({ field, op: op === '!=' ? '=' : op, value, not: op === '!=', isTyped: true });

export const pairsOf = ({ items }) => items.map(({ label, count, sum }) => [label, sum ?? count]);
export const countsOf = (selection, field, of) => Object.fromEntries(pairsOf(finish(countBy(selection, { field, of }))));
export const groupsOf = (selection) => Object.fromEntries(finish(countGroups(selection)).map(({ name, count }) => [name, count]));

export function collect(chunks) {
  let text = '';
  for (;;) {
    const step = chunks.next();
    if (step.done) return { text, ...step.value };
    text += step.value;
  }
}

export const exported = (selection, format, extras) => collect(exportRows(selection, format, extras));

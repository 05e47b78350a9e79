import { countBy, countGroups, exportRows, readRows, scanAudit, select, sorted } from '../../../src/core/audit';
import { finish } from '../../../src/core/text/job';

/** `lines` is a URL list, unless it is a text. */
export const auditOf = (lines, request = {}, name = 'urls.txt') =>
  finish(scanAudit([{ name, text: Array.isArray(lines) ? `${lines.join('\n')}\n` : lines }], request));

export const selected = (audit, ...conditions) => finish(select(audit, { conditions }));
export const searched = (audit, search, ...conditions) => finish(select(audit, { search, conditions }));
export const rowsOf = (selection) => readRows(selection, 0, selection.size);
export const textsOf = (selection) => rowsOf(selection).map(({ text }) => text);
export const sortedTexts = (selection, sort) => textsOf(finish(sorted(selection, sort)));
export const group = (value) => ({ facet: 'group', value });

export const pairsOf = ({ items }) => items.map(({ label, count }) => [label, count]);
export const countsOf = (selection, facet, of) => Object.fromEntries(pairsOf(finish(countBy(selection, { facet, of }))));
export const groupsOf = (selection) => Object.fromEntries(finish(countGroups(selection)).map(({ name, count }) => [name, count]));

export function collect(chunks) {
  let text = '';
  for (;;) {
    const step = chunks.next();
    if (step.done) return { text, ...step.value };
    text += step.value;
  }
}

export const exported = (selection, format) => collect(exportRows(selection, format));

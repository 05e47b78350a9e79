import type { AuditRow, AuditSummary, Count, Ranking, Section } from '../core/audit';
import type { RedirectReport } from '../core/site/redirects';
import type { Skipped } from './input';

export interface PrintedSummary extends AuditSummary {
  readonly by: Section | undefined;
  readonly redirects: RedirectReport | undefined;
  readonly unreadable: Ranking<AuditRow>;
  readonly skipped: readonly Skipped[];
}

const valueOf = ({ label, count, sum }: Count): object => ({ value: label, count, sum });
const ranked = <Item>({ distinct, items }: Ranking<Item>, jsonOf: (item: Item) => object): object => ({ distinct, top: items.map(jsonOf) });

function sectionJson(section: Section): object {
  switch (section.kind) {
    case 'parameters':
      return ranked(section, ({ label, count, sum, distinctValues, topValues, ...key }) => {
        return { key: label, count, sum, class: key.class ?? null, distinctValues, topValues: topValues.map(valueOf) };
      });
    case 'paths':
      return ranked(section, (path) => ({ ...valueOf(path), variants: path.variants }));
    case 'duplicates':
      return ranked(section, ({ count, sum, differences, distinctSpellings, spellings }) => {
        return { count, sum, differences, distinctSpellings, spellings: spellings.map(({ text, count }) => ({ url: text, count })) };
      });
    default:
      return ranked(section, valueOf);
  }
}

export function summaryJson(summary: PrintedSummary): object {
  const { urls, pages, site, sum, by, sources, groups, sections, redirects, unreadable, skipped } = summary;
  return {
    total: urls,
    uniquePages: pages,
    site,
    sum,
    by: by && { field: by.id, ...sectionJson(by) },
    groups: Object.fromEntries(groups.map(({ name, count }) => [name, count])),
    groupSums: sum === undefined ? undefined : Object.fromEntries(groups.map(({ name, sum }) => [name, sum])),
    ...Object.fromEntries(sections.map((section) => [section.id, sectionJson(section)])),
    redirects,
    sources: sources
      .filter(({ urls, unreadable, missing }) => urls + unreadable > 0 || missing)
      .map(({ name, format, columns, column, urls, unreadable, missing }) => {
        return { file: name, format: format || null, column: columns[column] ?? null, urls, unreadable, missing };
      }),
    unreadableEntries: unreadable.items.map(({ source, line, text, cause }) => ({ file: sources[source].name, line, text, cause })),
    skipped,
  };
}

import type { Count, Ranking, Row, Summary } from '../core/audit';
import type { Skipped } from './input';

const valueOf = ({ label, count }: Count): object => ({ value: label, count });
const ranked = <Item>({ distinct, items }: Ranking<Item>, jsonOf: (item: Item) => object): object => ({ distinct, top: items.map(jsonOf) });

export function summaryJson(summary: Summary, unreadable: readonly Row[], skipped: readonly Skipped[]): object {
  const { site, sources, groups, duplicates, rankings, parameters, multipliedPaths } = summary;
  return {
    total: duplicates.urls,
    uniquePages: duplicates.pages,
    site,
    groups: Object.fromEntries(groups.map(({ name, count }) => [name, count])),
    ...Object.fromEntries(rankings.map((ranking) => [ranking.name, ranked(ranking, valueOf)])),
    parameters:
      parameters &&
      ranked(parameters, (key) => {
        return {
          key: key.label,
          count: key.count,
          class: key.class ?? null,
          distinctValues: key.distinctValues,
          topValues: key.topValues.map(valueOf),
        };
      }),
    multipliedPaths: multipliedPaths && ranked(multipliedPaths, (path) => ({ ...valueOf(path), variants: path.variants })),
    duplicates: ranked(duplicates, ({ count, differences, distinctSpellings, spellings }) => {
      return { count, differences, distinctSpellings, spellings: spellings.map(({ text, count }) => ({ url: text, count })) };
    }),
    sources: sources
      .filter((source) => source.urls + source.unreadable > 0)
      .map(({ name, columns, column, urls, unreadable }) => ({ file: name, column: columns[column] ?? null, urls, unreadable })),
    unreadableEntries: unreadable.map(({ source, line, text }) => ({ file: sources[source].name, line, text })),
    skipped,
  };
}

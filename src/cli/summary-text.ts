import { type Count, nameDifferences, type Ranking, type Row, type SourceInfo, type Summary, TOPICS } from '../core/audit';
import { describeSource } from '../core/audit/audit';
import { counted, grouped, share, truncated } from '../core/text/words';
import { visible } from '../core/text/visible';
import { columns } from './terminal';

const BAR = 20;

/** Each row begins with `numbers` cells that line up on the right. */
function block(title: string, { items, distinct }: Ranking<unknown>, rows: readonly (readonly string[])[], numbers = 1): string {
  const more = items.length < distinct ? ` (${items.length} of ${grouped(distinct)})` : '';
  return rows.length === 0 ? '' : `\n${visible(title)}${more}\n${columns(rows, [0, 1].slice(0, numbers))}`;
}

function chart(title: string, ranking: Ranking<Count>, total: number): string {
  const rows = ranking.items.map(({ label, count }) => [
    grouped(count),
    share(count, total),
    '█'.repeat(Math.round((BAR * count) / (total || 1))),
    label,
  ]);
  return block(title, ranking, rows, 2);
}

const origin = (sources: readonly SourceInfo[]): string =>
  sources.length === 1
    ? describeSource(sources[0])
    : `${sources.filter(({ urls }) => urls > 0).length} of ${counted(sources.length, 'file')}`;

export function summaryText(summary: Summary, unreadable: Ranking<Row>): string {
  const { site, sources, groups, duplicates, rankings, parameters, multipliedPaths } = summary;
  const { urls, pages } = duplicates;
  const whole = (items: Count[]): Ranking<Count> => ({ items, distinct: items.length });
  const named = groups.filter(({ name }) => name !== 'unreadable').map((group) => ({ ...group, label: group.name }));
  return [
    `${counted(urls, 'URL')} ${urls === 1 ? 'is' : 'are'} ${counted(pages, 'page')}\n`,
    columns(
      [
        ['From', origin(sources)],
        ['Site', site || '(none)'],
      ],
      [],
      '',
    ),
    chart('Groups', whole(named.filter(({ level }) => !level)), urls),
    chart('Findings', whole(named.filter(({ level, count }) => level && count > 0).sort((a, b) => b.count - a.count)), urls),
    ...rankings.map((ranking) => chart(ranking.title, ranking, urls)),
    parameters &&
      block(
        TOPICS.parameters.title,
        parameters,
        parameters.items.map((key) => {
          const top = key.topValues.slice(0, 3).map(({ label }) => truncated(label, 24));
          return [grouped(key.count), key.label, key.class ?? '', `${counted(key.distinctValues, 'value')}: ${top.join(', ')}`];
        }),
      ),
    multipliedPaths &&
      block(
        TOPICS.multipliedPaths.title,
        multipliedPaths,
        multipliedPaths.items.map((path) => {
          return [`${grouped(path.variants)} queries`, path.label];
        }),
      ),
    block(
      'Duplicates',
      duplicates,
      duplicates.items.flatMap(({ spellings, distinctSpellings }) => [
        ...spellings.map(({ text, count, differences }, index) => {
          return [grouped(count), index === 0 ? text : `  ${text}  (${nameDifferences(differences)})`];
        }),
        ...(distinctSpellings > spellings.length ? [['', `  and ${counted(distinctSpellings - spellings.length, 'more spelling')}`]] : []),
      ]),
    ),
    block(
      'Unreadable',
      unreadable,
      unreadable.items.map(({ source, line, text }) => [`${sources[source].name}:${line}`, text]),
      0,
    ),
  ].join('');
}

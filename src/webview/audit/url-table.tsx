import type { ComponentChildren, JSX } from 'preact';
import type { Sort } from '../../core/audit';
import { visible } from '../../core/text/visible';
import { Icon, Literal } from '../shared/controls';
import { Grid } from './grid';
import { host, useView } from './host';
import { LevelIcon } from './level';
import type { ShownRow } from './protocol';

interface Column {
  readonly title: string;
  readonly class: string;
  readonly sort: Sort;
  readonly cell: (row: ShownRow) => ComponentChildren;
  readonly tooltip?: (row: ShownRow) => string | undefined;
}

function findingsCell({ url }: ShownRow): ComponentChildren {
  if (!url)
    return (
      <>
        <LevelIcon level="warning" />
        Not a URL
      </>
    );
  const [loudest, ...rest] = url.findings;
  return (
    url.findings.length > 0 && (
      <>
        <LevelIcon level={loudest.level} />
        <span class="clipped">{loudest.title}</span>
        {rest.length > 0 && <span class="muted">+{rest.length}</span>}
      </>
    )
  );
}

function columnsFor(hasManyFiles: boolean, captures: readonly string[]): Column[] {
  const place = ({ sourceName, line }: ShownRow): string => `${visible(sourceName)}:${line}`;
  return [
    hasManyFiles
      ? { title: 'Place', class: 'cell-place', sort: { by: 'position' }, cell: (row) => place(row).replace(/.*\//, ''), tooltip: place }
      : { title: 'Line', class: 'cell-line', sort: { by: 'position' }, cell: ({ line }) => line },
    {
      title: 'URL',
      class: 'cell-url',
      sort: { by: 'url' },
      cell: ({ text }) => <Literal text={text} />,
      tooltip: ({ text }) => visible(text),
    },
    ...captures.map((name, index): Column => ({
      title: `$${name}`,
      class: 'cell-capture',
      sort: { by: 'capture', of: index + 1 },
      cell: ({ url }) => <Literal text={url?.captures[index] ?? ''} />,
    })),
    { title: 'Host', class: 'cell-host', sort: { by: 'host' }, cell: ({ url }) => visible(url?.host ?? '') },
    { title: 'Depth', class: 'cell-number', sort: { by: 'depth' }, cell: ({ url }) => url?.depth },
    { title: 'Params', class: 'cell-number', sort: { by: 'parameters' }, cell: ({ url }) => url?.parameters },
    {
      title: 'Findings',
      class: 'cell-findings',
      sort: { by: 'findings', descending: true },
      cell: findingsCell,
      tooltip: ({ url }) => url?.findings.map(({ title }) => title).join('\n'),
    },
  ];
}

function Heading({ column }: { column: Column }): JSX.Element {
  const { sort } = useView().rows;
  const isSorted = sort.by === column.sort.by && sort.of === column.sort.of;
  return (
    <span role="columnheader" class={column.class} aria-sort={isSorted ? (sort.descending ? 'descending' : 'ascending') : undefined}>
      <button type="button" onClick={() => host.send('sort', isSorted ? { ...sort, descending: !sort.descending } : column.sort)}>
        {column.title}
        {isSorted && <Icon name={sort.descending ? 'arrow-small-down' : 'arrow-small-up'} />}
      </button>
    </span>
  );
}

export function UrlTable({ onSelect }: { onSelect: (row: number) => void }): JSX.Element {
  const { revision, rows, sources } = useView();
  const columns = columnsFor(sources.files > 1, rows.captures);
  return (
    <Grid<ShownRow>
      label="URLs"
      size={rows.size}
      resetKey={JSON.stringify([rows.chips, rows.search, rows.sort])}
      head={columns.map((column) => (
        <Heading column={column} />
      ))}
      fetch={(range) => host.request('rows', range)}
      cells={(row) =>
        columns.map((column) => (
          <span role="gridcell" class={column.class} title={column.tooltip?.(row)}>
            {column.cell(row)}
          </span>
        ))
      }
      onPick={({ row }, focus) => {
        onSelect(row);
        host.send('reveal', { revision, side: 'a', row, focus });
      }}
      empty={sources.urls === 0 ? 'No URLs were found.' : 'No URL passes these filters.'}
    />
  );
}

import { visible } from '../../text/visible';
import { isProblem } from '../../vocabulary/levels';
import type { Count, GroupCount, Ranking } from '../counts';
import { nameDifferences } from '../../vocabulary/page-aspects';
import { describeSource } from '../audit';
import { counted, grouped, share } from '../../text/words';
import { readRows, type Row } from '../rows';
import type { Selection } from '../selection';
import { ALL_TOPICS, summarize, type Summary, TOPICS } from '../summary';
import { type Chunks, draining } from './chunks';
import { REPORT_STYLE } from './report-style';

const BARS = 12;
const LISTED_ROWS = 500;
const LISTED_SOURCES = 5;

/** Markup. Anything else that `html` is given is text. */
class Html {
  constructor(readonly source: string) {}
}

type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'object') return content.map(render).join('');
  if (typeof content === 'number') return grouped(content);
  return visible(content || '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const html = (parts: TemplateStringsArray, ...contents: Content[]): Html => new Html(String.raw({ raw: parts }, ...contents.map(render)));

const heading = (title: string, shown: number, all: number): Html =>
  html`<h2>${title} ${shown < all && html`<small>${shown} of ${all}</small>`}</h2>`;

const times = (text: string, count: number): Html => html`<code>${text}</code> <span class="soft">×${count}</span>`;

function chart(title: string, { items, distinct }: Ranking<Count & Partial<GroupCount>>, total: number): Content {
  const longest = Math.max(...items.map(({ count }) => count));
  const bars = items.map(
    ({ label, count, level }) =>
      html`<tr>
        <td class="bar ${level && isProblem(level) && 'problem'}" style="--share:${Math.max(0.5, (100 * count) / longest).toFixed(1)}%">
          ${label}
        </td>
        <td class="number">${count}</td>
        <td class="number soft">${share(count, total)}</td>
      </tr>`,
  );
  return (
    items.length > 0 &&
    html`<section>
      ${heading(title, items.length, distinct)}
      <table class="chart">
        ${bars}
      </table>
    </section>`
  );
}

function listing<Item>(title: string, ranking: Ranking<Item> | undefined, columns: Record<string, (item: Item) => Content>): Content {
  if (!ranking?.items.length) return false;
  const rows = ranking.items.map((item) => Object.values(columns).map((cellOf) => cellOf(item)));
  const kinds = rows[0].map((cell) => typeof cell === 'number' && 'number');
  const head = Object.keys(columns).map((name, index) => html`<th class="${kinds[index]}">${name}</th>`);
  const body = rows.map(
    (cells) =>
      html`<tr>
        ${cells.map((cell, index) => html`<td class="${kinds[index]}">${cell}</td>`)}
      </tr> `,
  );
  return html`<section>
    ${heading(title, rows.length, ranking.distinct)}
    <table class="listing">
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </section>`;
}

function figures({ duplicates, groups }: Summary): Html {
  const shown = [
    { label: 'URLs', count: duplicates.urls },
    { label: 'Pages', count: duplicates.pages },
    ...groups.filter(({ name, count }) => ['internal', 'external', 'invalid'].includes(name) || (name === 'unreadable' && count > 0)),
  ];
  return html`<div class="figures">${shown.map(({ label, count }) => html`<div><b>${count}</b>${label}</div>`)}</div>`;
}

function charts({ groups, rankings, duplicates: { urls } }: Summary): Html {
  const whole = (items: GroupCount[]): Ranking<GroupCount> => ({ items, distinct: items.length });
  const present = groups.filter(({ name, count }) => count > 0 && name !== 'unreadable');
  return html`<div class="charts">
    ${chart('Groups', whole(present.filter(({ level }) => !level)), urls)}
    ${chart('Findings', whole(present.filter(({ level }) => level).sort((a, b) => b.count - a.count)), urls)}
    ${rankings.map((ranking) => chart(ranking.title, ranking, urls))}
  </div>`;
}

function listings({ parameters, multipliedPaths, duplicates, sources }: Summary, rows: Ranking<Row>): Content {
  return [
    listing(TOPICS.parameters.title, parameters, {
      Key: ({ label }) => html`<code>${label}</code>`,
      Class: (key) => key.class,
      URLs: ({ count }) => count,
      Values: ({ distinctValues }) => distinctValues,
      'Most common': ({ topValues }) => topValues.map(({ label, count }) => html`<span class="value">${times(label, count)}</span>`),
    }),
    listing(TOPICS.multipliedPaths.title, multipliedPaths, {
      Path: ({ label }) => html`<code>${label}</code>`,
      Queries: ({ variants }) => variants,
      URLs: ({ count }) => count,
    }),
    listing(`Duplicates: ${counted(duplicates.urls, 'URL')} are ${counted(duplicates.pages, 'page')}`, duplicates, {
      Spellings: ({ spellings, distinctSpellings }) => [
        spellings.map(({ text, count }) => html`<div>${times(text, count)}</div>`),
        distinctSpellings > spellings.length && html`<span class="soft">and ${distinctSpellings - spellings.length} more</span>`,
      ],
      'What differs': ({ differences }) => nameDifferences(differences) || 'nothing: repeated',
      URLs: ({ count }) => count,
    }),
    listing('URLs', rows, {
      URL: ({ text }) => html`<code>${text}</code>`,
      Findings: ({ url }) => (url ? url.findings.map(({ title }) => title).join(', ') : 'Unreadable'),
      ...(sources.length > 1 && { File: ({ source }: Row) => sources[source].name }),
      Line: ({ line }) => line,
    }),
  ];
}

function introduction({ audit, size }: Selection): Content {
  const sources = audit.sources.filter(({ urls, unreadable }) => urls + unreadable > 0);
  const names = sources.slice(0, LISTED_SOURCES).map(describeSource);
  return [
    `From ${names.join(', ') || 'no file with URLs'}`,
    sources.length > names.length && ` and ${counted(sources.length - names.length, 'more file')}`,
    size < audit.table.size && `, filtered to ${grouped(size)} of ${grouped(audit.table.size)} entries`,
    '. Passwords and tokens are masked.',
  ];
}

/** One page that needs no script and makes no request. */
export function* exportReport(selection: Selection): Chunks {
  const summary = yield* draining(summarize(selection, ALL_TOPICS, BARS));
  const rows: Row[] = [];
  for (let offset = 0; offset < LISTED_ROWS; offset += 100) {
    rows.push(...readRows(selection, offset, 100));
    yield '';
  }
  const title = summary.site ? `URL audit of ${summary.site}` : 'URL audit';
  yield html`<!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        <style>
          ${new Html(REPORT_STYLE)}
        </style>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p>${introduction(selection)}</p>
          ${figures(summary)} ${charts(summary)} ${listings(summary, { items: rows, distinct: selection.size })}
        </main>
      </body>
    </html> `.source;
  return { rows: selection.size, withSecrets: 0, leftOut: 0 };
}

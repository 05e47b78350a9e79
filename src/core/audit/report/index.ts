// One page to hand to a client. It needs no script and makes no request.
import type { RedirectReport } from '../../site/redirects';
import { counted, grouped } from '../../text/words';
import { REPORT_MARK } from '../../vocabulary/audit-formats';
import type { AuditRow, SourceInfo } from '../answers';
import type { Audit } from '../audit';
import { type Chunks, draining } from '../export/chunks';
import { readRows } from '../rows';
import { type AuditSummary, sectionBy, summarize, TOPIC_IDS } from '../sections';
import type { Selection } from '../selection';
import { describeSource, withoutFolders } from '../wording';
import { chart, findingCard, isWide, listing, sectionCard } from './cards';
import { byImportance, type ReportFinding, reportFindings } from './findings';
import { type Content, Html, html } from './html';
import { redirectFindings } from './redirects';
import { REPORT_STYLE } from './style';

const BARS = 12;
const FINDINGS = 10;
const LISTED_ROWS = 500;
const LISTED_SOURCES = 5;

function figures({ urls, pages, weight, sum, groups }: AuditSummary): Html {
  const others = groups.filter(({ name, count }) => count > 0 && ['external', 'invalid', 'unreadable', 'blocked'].includes(name));
  const shown = [
    { label: 'URLs', count: urls },
    { label: 'Pages', count: pages },
    ...(weight ? [{ label: weight, count: sum }] : []),
    ...others,
  ];
  return html`<div class="figures">${shown.map(({ label, count }) => html`<div><b>${count}</b>${label}</div>`)}</div>`;
}

function nameSources(all: readonly SourceInfo[]): string {
  const sources = all.filter(({ urls, unreadable }) => urls + unreadable > 0);
  const names = sources
    .slice(0, LISTED_SOURCES)
    .map((source) =>
      source.isLikeliestColumn ? withoutFolders(source.name) : describeSource({ ...source, name: withoutFolders(source.name) }),
    );
  const more = sources.length > names.length ? ` and ${counted(sources.length - names.length, 'more file')}` : '';
  return (names.join(', ') || 'no file with URLs') + more;
}

const introduction = ({ audit, size }: Selection): Content => [
  `From ${nameSources(audit.sources)}`,
  size < audit.table.rows && `, filtered to ${grouped(size)} of ${grouped(audit.table.rows)} entries`,
  audit.joins.length > 0 && `, joined with ${nameSources(audit.joins.flatMap(({ other }) => other.sources))}`,
  '. Passwords, tokens and whatever may be one are masked.',
];

function findingCards(findings: readonly ReportFinding[], summary: AuditSummary): Content {
  const rest = findings.slice(FINDINGS);
  return [
    findings.length === 0 && html`<p>Nothing was found that needs attention.</p>`,
    findings.slice(0, FINDINGS).map((finding) => findingCard(finding, summary)),
    listing(
      'Smaller findings',
      { items: rest, distinct: rest.length },
      { Finding: ({ title }) => title, 'What to do': ({ advice }) => advice, Count: ({ count }) => count },
    ),
  ];
}

function sectionCards(summary: AuditSummary): Content {
  const groups = summary.groups.filter(({ name, count, level }) => count > 0 && count < summary.urls && !level && name !== 'unreadable');
  const cards = (wide: boolean): Content =>
    summary.sections.filter((section) => isWide(section) === wide).map((section) => sectionCard(section, summary));
  return [
    html`<div class="charts">${chart('Groups', { items: groups, distinct: groups.length }, summary)} ${cards(false)}</div>`,
    cards(true),
  ];
}

const rowList = ({ sources }: Audit, rows: AuditRow[], distinct: number, fields: readonly string[]): Content =>
  listing(
    'URLs',
    { items: rows, distinct },
    {
      URL: ({ text }) => html`<code>${text}</code>`,
      ...Object.fromEntries(fields.map((field, index) => [field, ({ values }: AuditRow) => values[index]])),
      Findings: ({ group, findings }) => (group === 'unreadable' ? 'Unreadable' : findings.map(({ title }) => title).join(', ')),
      ...(sources.length > 1 && { File: ({ source }: AuditRow) => withoutFolders(sources[source].name) }),
      Line: ({ line }) => line,
    },
  );

export interface ReportExtras {
  readonly redirects?: RedirectReport;
  /** One more field to count by. */
  readonly by?: string;
}

export function* exportReport(chosen: Selection, { redirects, by }: ReportExtras = {}): Chunks {
  const selection: Selection = { ...chosen, audience: 'shared' };
  const { audit, size } = selection;
  const summary = yield* draining(summarize(selection, TOPIC_IDS, BARS));
  if (by !== undefined) summary.sections.unshift(yield* draining(sectionBy(selection, by, BARS)));
  const findings = [
    ...(redirects ? redirectFindings(redirects) : []),
    ...(yield* draining(reportFindings(selection, summary.groups))),
  ].sort(byImportance(selection));
  const fields = audit.allFields
    .filter(({ traits }) => traits.isProminent)
    .map(({ id }) => id)
    .slice(0, 3);
  const rows = yield* draining(readRows(selection, 0, LISTED_ROWS, fields));
  const title = summary.site ? `URL audit of ${summary.site}` : 'URL audit';
  yield html`<!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        ${new Html(REPORT_MARK)}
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
          ${figures(summary)}
          <h2>What matters most</h2>
          ${findingCards(findings, summary)}
          <h2>The site in numbers</h2>
          ${sectionCards(summary)}
          <div class="appendix">${rowList(audit, rows, size, fields)}</div>
        </main>
      </body>
    </html> `.source;
  return { rows: size, withSecrets: 0, leftOut: 0 };
}

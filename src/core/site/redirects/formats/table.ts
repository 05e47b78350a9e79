// A table with a column of sources and one of targets, or a crawl with a column of redirects.
import { LIMITS } from '../../../limits';
import { CellReader, QUOTED_CELL } from '../../../scan/cells';
import { sniffTable, type TableLayout } from '../../../scan/table-layout';
import type { MapFormat, RedirectRule, WrittenText } from '../format';
import { anyPathAfter, splitOrigin } from '../path-pattern';

const FROM = /\b(?:from|old|source|src|origin|original|current|legacy|previous|request(?:ed)?|alte?|von|quelle|ancienne|origen|antigua)\b/;
const TO =
  /\b(?:to|new|destination|dest|target|final|location|neue?|nach|ziel|nouvelle|cible|destino|nueva)\b|^redirect(?:ed|s)?(?: ur[il])?$/;
/** In a crawl, the page that was asked for. */
const OWN_ADDRESS = /^(?:address|ur[il]|path|page)$/;
const STATUS = /^(?:(?:http |redirect )?(?:status|type|code)(?: code)?)$/;
/** Each server has its own syntax for these. */
const PATTERN_SYNTAX = /^\^|\.?\*|\(\.|\\|\$$/;

const wordsOf = (header: string): string =>
  header
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/(\w)url$/, '$1 url')
    .trim();

interface MapColumns {
  readonly from: number;
  readonly to: number;
  readonly status: number;
  readonly isNamed: boolean;
  readonly isCrawl: boolean;
}

function columnsOf({ headers, hasHeader }: TableLayout, firstRow: readonly WrittenText[]): MapColumns | undefined {
  const names = hasHeader ? headers.map(wordsOf) : [];
  // "Old title" and "New title" may stand beside "Old URL" and "New URL".
  const holdsAddress = (column: number): boolean => /^$|[/.]/.test(firstRow.at(column)?.text ?? '');
  const find = (pattern: RegExp, other = -1): number =>
    names.findIndex((name, column) => column !== other && pattern.test(name) && holdsAddress(column));
  const status = names.findIndex((name) => STATUS.test(name));
  const named = find(FROM);
  const from = named >= 0 ? named : find(OWN_ADDRESS);
  const to = find(TO, from);
  if (from >= 0 && to >= 0) return { from, to, status, isNamed: true, isCrawl: named < 0 && status >= 0 };
  const addresses = firstRow.flatMap(({ text }, column) => (/^(?:\/|https?:\/\/)/i.test(text) ? [column] : []));
  return addresses.length === 2 && headers.length <= 4
    ? { from: addresses[0], to: addresses[1], status, isNamed: false, isCrawl: false }
    : undefined;
}

function* rowsOf(text: string, { delimiter, lineBreak, bodyStart }: TableLayout): Generator<WrittenText[], void, void> {
  const cells = new CellReader(text, delimiter, lineBreak, bodyStart);
  while (cells.next < text.length) {
    const row: WrittenText[] = [];
    do {
      cells.advance();
      const written = text.slice(cells.start, cells.end);
      const trimmed = written.trim();
      const start = cells.start + written.indexOf(trimmed);
      row.push({ text: cells.isQuoted ? QUOTED_CELL.decode(trimmed) : trimmed, start, end: start + trimmed.length });
    } while (!cells.endsRow);
    yield row;
  }
}

function ruleOf(row: readonly WrittenText[], columns: MapColumns): RedirectRule | undefined {
  const from = row.at(columns.from);
  if (!from?.text || from.text.startsWith('#')) return undefined;
  const to = row.at(columns.to) ?? { text: '', start: from.end, end: from.end };
  if (columns.isCrawl) return to.text ? { from, to, action: 'redirect' } : undefined;
  const action = columns.status >= 0 && /^4\d\d$/.test(row.at(columns.status)?.text ?? '') ? 'refuse' : 'redirect';
  if (!PATTERN_SYNTAX.test(from.text)) return { from, to, action };
  const prefix = splitOrigin(from.text.replace(/^\^/, ''))[1].split(/[.*([\\?$]/, 1)[0];
  return { from, to, action, pattern: anyPathAfter(prefix), doubt: "A table does not say which server's syntax its patterns are in." };
}

export const table: MapFormat = (text, fileName) => {
  const layout = sniffTable(text.slice(0, LIMITS.sampleLength), /\.tsv$/i.test(fileName) ? '\t' : ',', true);
  const [firstRow = []] = rowsOf(text, layout);
  const columns = columnsOf(layout, firstRow);
  if (!columns) return undefined;
  const rules: RedirectRule[] = [];
  for (const row of rowsOf(text, layout)) {
    const rule = ruleOf(row, columns);
    if (rule) rules.push(rule);
  }
  const saysSo = /redirect/i.test(fileName.replace(/^.*[/\\]/, '') + layout.headers[columns.from] + layout.headers[columns.to]);
  // In a table of links, each source has many targets.
  const isOneToOne = new Set(rules.map(({ from }) => from.text)).size > rules.length * 0.75 && layout.headers.length <= 4;
  return {
    format: columns.isCrawl ? 'crawl' : 'table',
    rules,
    passesQuery: columns.isCrawl ? 'never' : 'unknown',
    isEvident: !columns.isCrawl && (saysSo || (columns.isNamed && isOneToOne)),
    write(target, old) {
      const doubled = target.replaceAll('"', '""');
      if (text[old.start - 1] === '"') return doubled;
      return doubled !== target || target.includes(layout.delimiter) ? `"${doubled}"` : target;
    },
  };
};

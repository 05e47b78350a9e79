// Which of a table's columns hold a map's sources and targets, by their headers and their values.
import { entryKind } from '../../../scan/entry';
import { URL_HEADER } from '../../../scan/list-evidence';
import type { TableLayout } from '../../../scan/table-layout';

const FROM = /\b(?:from|old|source|src|origin|original|current|legacy|previous|request(?:ed)?|alte?|von|quelle|ancienne|origen|antigua)\b/;
const TO = /\b(?:to|new|destination|dest|target|final|location|neue?|nach|ziel|nouvelle|cible|destino|nueva)\b|redirec|weiterleit/;
/** In a crawl, the page that was asked for. */
const OWN_ADDRESS = /^(?:address|adresse|direcci[oó]n|indirizzo|ur[il]|path|page)$/;
const STATUS = /^(?:(?:http |redirect )?(?:status|type|code)(?: ?code)?)$/;

export interface MapColumns {
  readonly from: number;
  readonly to: number;
  readonly status: number;
  /** By the headers: a table of rules, one of pages of which some redirect, or neither. */
  readonly kind: 'rules' | 'pages' | 'unnamed';
  /** Whether its paths are written without their first slash, as Drupal, Magento and Yoast export them. */
  readonly isSlashless: boolean;
}

const wordsOf = (header: string): string =>
  header
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/(\w)url$/, '$1 url')
    .trim();

const enum Fit {
  None,
  Slashless,
  Empty,
  Addresses,
}

/** A regular expression counts as an address. In a map that is not finished, most targets may be notes. */
function fitOf(values: readonly string[]): Fit {
  const share = (passes: (value: string) => boolean): number => values.filter(passes).length / values.length;
  if (values.length === 0) return Fit.Empty;
  if (share((value) => value.startsWith('^') || entryKind(value) !== undefined) >= 0.2) return Fit.Addresses;
  return share((value) => /^(?![\d.,]+$)[^\s@]+$/.test(value)) >= 0.5 ? Fit.Slashless : Fit.None;
}

export function columnsOf({ headers, hasHeader, samples }: TableLayout): MapColumns | undefined {
  const names = hasHeader ? headers.map(wordsOf) : [];
  const fits = samples.map(fitOf);
  // "Old title" may stand beside "Old URL", and "Redirect Type" beside "Redirect URL".
  const scoreOf = (column: number): number => 2 * fits[column] + Number(URL_HEADER.test(names[column]));
  const named = (pattern: RegExp): number[] =>
    [...names.keys()].filter((column) => fits[column] !== Fit.None && pattern.test(names[column]));
  const best = (columns: number[]): number | undefined => columns.sort((a, b) => scoreOf(b) - scoreOf(a)).at(0);
  const status = names.findIndex((name) => STATUS.test(name));

  const source = best(named(FROM));
  const from = source !== undefined && fits[source] === Fit.Addresses ? source : best([...named(FROM), ...named(OWN_ADDRESS)]);
  const to = best(named(TO).filter((column) => column !== from && column !== status));
  if (from !== undefined && to !== undefined && (fits[to] !== Fit.Slashless || fits[from] === Fit.Slashless))
    return { from, to, status, kind: from === source ? 'rules' : 'pages', isSlashless: fits[from] === Fit.Slashless };

  const addresses = [...fits.keys()].filter((column) => fits[column] === Fit.Addresses);
  // Among many columns, a second URL may be anything, such as a canonical one.
  if (addresses.length !== 2 || (hasHeader && headers.length > 4)) return undefined;
  return { from: addresses[0], to: addresses[1], status, kind: 'unnamed', isSlashless: false };
}

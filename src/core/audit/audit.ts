import type { Job } from '../text/job';
import { DerivedFacet, type Facet } from './facets/facet';
import type { Facets } from './facets/facets';
import type { TextColumn } from './facets/text-column';
import type { FacetName, FacetReference, Search } from '../vocabulary/audit-filter';
import { UserError } from '../user-error';
import { DEFAULT_PAGE_OPTIONS, type PageOptions } from '../url/sameness';
import { DEFAULT_PAGE_TYPES, type PageType } from './page-types';
import { Searcher } from './search';
import { isInternal, parseSite } from './site';
import { packUnits, rankTexts } from './store/sorting';
import type { Table } from './store/table';

export interface AuditOptions {
  /** A host or a URL. Empty to use the guess. */
  readonly site: string;
  readonly includeSubdomains: boolean;
  readonly page: PageOptions;
  readonly pageTypes: readonly PageType[];
}

export const DEFAULT_AUDIT_OPTIONS: AuditOptions = {
  site: '',
  includeSubdomains: false,
  page: DEFAULT_PAGE_OPTIONS,
  pageTypes: DEFAULT_PAGE_TYPES,
};

export interface SourceInfo {
  readonly name: string;
  /** What can be chosen instead. Empty for a file that has no columns. */
  readonly columns: readonly string[];
  /** -1 for every URL in the file. */
  readonly column: number;
  /** CSV or the like. */
  readonly isTable: boolean;
  readonly urls: number;
  readonly unreadable: number;
}

/** Its name, and the column that is audited if there is a choice. */
export const describeSource = ({ name, columns, column }: SourceInfo): string =>
  columns.length < 2 ? name : `${name} (${column < 0 ? 'every column' : `column "${columns[column]}"`})`;

/** The URLs of some texts, and what has been worked out about them so far. `scanAudit` makes one. */
export class Audit {
  /** The site in use, without `www.`. */
  site = '';
  /** `internal` or `external`. */
  sides: Facet;
  private lastSearcher: Searcher | undefined;
  private ranking: Job<Uint32Array> | undefined;
  private ranks: Uint32Array | undefined;

  constructor(
    readonly table: Table,
    readonly facets: Facets,
    /** In the order given. */
    readonly sources: readonly SourceInfo[],
    readonly guessedSite: string,
    public options: AuditOptions,
  ) {
    this.sides = facets.hosts;
    this.configure(options);
  }

  /** URLs, valid or not. */
  get total(): number {
    return this.table.urls;
  }

  get unreadable(): number {
    return this.table.size - this.table.urls;
  }

  get pages(): TextColumn {
    return this.facets.pages(this.options.page);
  }

  /** Needs no new scan, only a new selection. Throws a `UserError`, and changes nothing, for a site that is no host. */
  configure(changes: Partial<AuditOptions>): void {
    const options = { ...this.options, ...changes };
    const site = parseSite(options.site) || this.guessedSite;
    this.options = options;
    this.site = site;
    this.sides = new DerivedFacet(this.facets.hosts, (host) =>
      isInternal(host, site, options.includeSubdomains) ? 'internal' : 'external',
    );
  }

  /** Works out several facets with one parse of each URL. */
  prepare(facets: readonly FacetName[], rows = this.table.rows): Job<void> {
    return this.table.fill(
      facets.map((facet) => this.facet({ facet }).column),
      rows,
    );
  }

  facet(reference: FacetReference, searcher?: Searcher): Facet {
    const facet = this.facets.get(reference, this.options) ?? searcher?.captures.values(String(reference.of ?? 1));
    if (!facet) throw new UserError('Only a search by regular expression has capture groups.');
    return facet;
  }

  searcher(search: Search): Searcher {
    if (!this.lastSearcher || JSON.stringify(this.lastSearcher.search) !== JSON.stringify(search))
      this.lastSearcher = new Searcher(this.table, search);
    return this.lastSearcher;
  }

  /** By row, its place among the URLs as they are written. A dropped job loses nothing. */
  *urlRanks(): Job<Uint32Array> {
    const { table } = this;
    this.ranking ??= rankTexts(table.size, (row, offset) => packUnits(table.file(row).text, table.start(row) + offset, table.end(row)));
    while (!this.ranks) {
      const step = this.ranking.next();
      if (step.done) this.ranks = step.value;
      else yield step.value;
    }
    return this.ranks;
  }
}

import { Linter } from '../../rules/linter';
import { classOf } from '../../url/parameter-classes';
import type { RuleSettings } from '../../rules/rule';
import { splitDomain } from '../../url/domain';
import type { ParsedUrl } from '../../url/parsed-url';
import { formDecode } from '../../url/percent';
import type { QueryPair } from '../../url/query';
import type { FacetName, FacetReference } from '../../vocabulary/audit-filter';
import { maskedTextOf } from '../masking';
import { DEFAULT_PAGE_OPTIONS, pageKey, type PageOptions } from '../../url/sameness';
import { type PageType, pageTyper } from '../page-types';
import { depthOf, fileTypeOf, routeOf, sectionOf } from '../path-shape';
import { hostOf } from '../site';
import type { Table } from '../store/table';
import { DerivedFacet, type Facet } from './facet';
import { GroupColumn } from './group-column';
import { type KeyValue, PairColumn } from './pair-column';
import { sourceFacet } from './sources';
import { TextColumn } from './text-column';

const WITHOUT_QUERY: PageOptions = { ...DEFAULT_PAGE_OPTIONS, query: true };

function maskedPair(url: ParsedUrl, pair: QueryPair): KeyValue {
  const maskedText = maskedTextOf(url);
  return { key: formDecode(maskedText.text({ start: pair.start, end: pair.keyEnd })), value: formDecode(maskedText.text(pair.valueSpan)) };
}

/** Every facet of one table. Each is empty, and costs nothing, until its rows are asked for. */
export class Facets {
  readonly linter: Linter;
  readonly groups: GroupColumn;
  readonly hosts: TextColumn;
  readonly parameters: PairColumn<QueryPair>;
  /** By the whole text of the URL. */
  readonly spellings: TextColumn;
  readonly parameterPaths: TextColumn;
  /** A parameter path with its query as written. */
  readonly queries: TextColumn;
  private readonly fixed: Readonly<Record<Exclude<FacetName, 'section' | 'pageType' | 'parameterValue' | 'page' | 'capture'>, Facet>>;
  private readonly sections = new Map<number, Facet>();
  private lastPages: { readonly options: string; readonly column: TextColumn } | undefined;
  private lastPageTypes: { readonly types: readonly PageType[]; readonly column: Facet } | undefined;

  constructor(
    private readonly table: Table,
    readonly settings: RuleSettings,
  ) {
    this.linter = new Linter(settings);
    this.groups = new GroupColumn(table, this.linter);
    this.hosts = new TextColumn(table, hostOf);
    this.parameters = new PairColumn(table, { pairs: (url) => url.queryPairs, masked: maskedPair });
    this.spellings = new TextColumn(table, (url) => url.input);
    this.parameterPaths = new TextColumn(table, (url) => (url.queryPairs.length > 0 ? pageKey(url, WITHOUT_QUERY) : undefined));
    this.queries = new TextColumn(table, (url) => pageKey(url, WITHOUT_QUERY) + url.search);
    const keys = this.parameters.keys();
    this.fixed = {
      group: this.groups,
      host: this.hosts,
      domain: new DerivedFacet(this.hosts, (host) => splitDomain(host)?.registrableDomain ?? host),
      scheme: new TextColumn(table, (url) => url.scheme),
      depth: this.ofPath((path) => String(depthOf(path))),
      fileType: this.ofPath(fileTypeOf),
      route: this.ofPath(routeOf),
      source: sourceFacet(table),
      parameter: keys,
      parameterClass: new DerivedFacet(keys, (key) => classOf(key, settings)),
      parameterPath: this.parameterPaths,
    };
  }

  /** Captures belong to a search, so they are not here. */
  get({ facet, of }: FacetReference, options: { readonly page: PageOptions; readonly pageTypes: readonly PageType[] }): Facet | undefined {
    switch (facet) {
      case 'section':
        return this.section(Math.max(1, Number(of) || 1));
      case 'pageType':
        return this.pageTypes(options.pageTypes);
      case 'page':
        return this.pages(options.page);
      case 'parameterValue':
        return this.parameters.values(of ?? '');
      case 'capture':
        return undefined;
      default:
        return this.fixed[facet];
    }
  }

  pages(options: PageOptions): TextColumn {
    const key = JSON.stringify(options);
    if (this.lastPages?.options !== key) {
      this.lastPages = { options: key, column: new TextColumn(this.table, (url) => pageKey(url, options, this.settings)) };
    }
    return this.lastPages.column;
  }

  private pageTypes(types: readonly PageType[]): Facet {
    if (this.lastPageTypes?.types !== types) this.lastPageTypes = { types, column: this.ofPath(pageTyper(types)) };
    return this.lastPageTypes.column;
  }

  private section(level: number): Facet {
    const column = this.sections.get(level) ?? this.ofPath((path) => sectionOf(path, level));
    this.sections.set(level, column);
    return column;
  }

  private ofPath(textOf: (path: string) => string | undefined): Facet {
    return new TextColumn(this.table, (url) => (url.hasOpaquePath ? undefined : textOf(url.pathname)));
  }
}

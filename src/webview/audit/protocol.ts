import type {
  ComparisonFilter,
  ComparisonRow,
  Condition,
  Count,
  Difference,
  Duplicates,
  FacetReference,
  GroupCount,
  Outcome,
  PageOptions,
  ParameterCount,
  PathCount,
  Ranking,
  Row,
  Search,
  Sort,
} from '../../core/audit';
import type { UrlDetails } from '../../core/inspect/details/types';

/** What is analyzed. It names files and holds none of their text, so the editor may keep it across a reload. */
export interface Origin {
  /** Files and folders. Empty for the workspace. */
  readonly uris: readonly string[];
  /** For a selection in one file. */
  readonly ranges?: readonly { readonly start: number; readonly end: number }[];
}

/** A condition of the filter, with the words that it was picked by. */
export interface Chip {
  readonly label: string;
  readonly condition: Condition;
}

export interface ColumnChoice {
  readonly source: number;
  readonly name: string;
  readonly columns: readonly string[];
  readonly column: number;
}

export interface Remark {
  readonly name: string;
  readonly text: string;
}

export interface SourcesView {
  readonly title: string;
  readonly urls: number;
  readonly unreadable: number;
  readonly files: number;
  readonly choices: readonly ColumnChoice[];
  /** Files that were not read, and why. */
  readonly skipped: Ranking<Remark>;
  /** Files that were read, but perhaps not as they were meant. */
  readonly doubtful: readonly Remark[];
}

export interface AuditChoices {
  /** As typed. Empty for the guess. */
  readonly site: string;
  readonly includeSubdomains: boolean;
  readonly page: PageOptions;
}

export interface RowsView {
  readonly chips: readonly Chip[];
  readonly search: Search;
  /** Why the search was not used. */
  readonly searchError?: string;
  readonly sort: Sort;
  readonly size: number;
  readonly captures: readonly string[];
  readonly unsearched: number;
}

export interface ComparisonView {
  readonly other: SourcesView;
  readonly counts: Readonly<Record<Outcome, number>>;
  readonly differences: Readonly<Partial<Record<Difference, number>>>;
  readonly suggestsIgnoringHost: boolean;
  readonly filter: ComparisonFilter;
  readonly size: number;
}

export interface AuditView {
  /** Changes with the rows or their order. Requests for rows name it. */
  readonly revision: number;
  /** Changes with what the counts are of. */
  readonly countsRevision: number;
  readonly sources: SourcesView;
  readonly choices: AuditChoices;
  readonly guessedSite: string;
  readonly rows: RowsView;
  readonly comparison?: ComparisonView;
}

export interface AuditState {
  readonly origin: Origin;
  readonly view?: AuditView;
  /** Why there is no view, or why it is not up to date. */
  readonly stopped?: string;
}

export interface Progress {
  readonly label: string;
  /** Unset where it is not known. */
  readonly share?: number;
  readonly canCancel: boolean;
}

export type Side = 'a' | 'b';

export interface ShownRow extends Row {
  readonly sourceName: string;
}

export interface RowDetails {
  /** Such as `urls.txt:12`. */
  readonly place: string;
  /** Unset for an unreadable entry. */
  readonly details?: UrlDetails;
}

export interface RowRange {
  readonly revision: number;
  readonly offset: number;
  readonly count: number;
}

type Request<Params, Result = void> = { params: Params; result: Result };
/** Gives nothing if the rows have changed in the meantime. */
type Question<Params, Answer> = Request<Params, Answer | undefined>;

export type AuditProtocol = {
  requests: {
    filter: Request<{ chips?: readonly Chip[]; search?: Search }>;
    sort: Request<Sort>;
    choose: Request<Partial<AuditChoices>>;
    column: Request<{ side: Side; source: number; column: number }>;
    refresh: Request<undefined>;
    cancel: Request<undefined>;
    export: Request<undefined>;
    editPageTypes: Request<undefined>;
    compare: Request<boolean>;
    filterComparison: Request<ComparisonFilter>;
    reveal: Request<{ revision: number; side: Side; row: number; focus: boolean }>;

    rows: Question<RowRange, ShownRow[]>;
    comparedRows: Question<RowRange, ComparisonRow[]>;
    details: Question<{ revision: number; row: number; reveal: boolean }, RowDetails>;
    groups: Question<undefined, GroupCount[]>;
    /** `within` narrows the rows first, as to one branch of the section tree. */
    count: Question<{ of: FacetReference; limit: number; within?: Condition }, Ranking<Count>>;
    parameters: Question<number, Ranking<ParameterCount>>;
    multipliedPaths: Question<number, Ranking<PathCount>>;
    duplicates: Question<number, Duplicates>;
  };
  events: { state: AuditState; progress: Progress | undefined };
};

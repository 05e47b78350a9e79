// What the audit answers with: plain JSON, which text, JSON, HTML and the panel only draw.
// Labels and texts are masked and shortened, but keep their control characters. A `Condition` is exact, so it can hold a secret.
import type { SourceKind } from '../sources';
import type { ParameterClass } from '../url/parameter-classes';
import type { Condition, FieldReference, Filter } from '../vocabulary/audit-query';
import type { Level } from '../vocabulary/levels';
import type { PageDifference } from '../vocabulary/page-aspects';

export type FieldType = 'text' | 'number' | 'date';

export interface FieldInfo {
  /** The same after a new read. A column's is its header, and a joined field's is such as `crawl.Status Code`. */
  readonly id: string;
  readonly title: string;
  readonly type: FieldType;
  readonly origin: 'url' | 'source' | 'joined';
  /** Worth a column of the table without being asked for. */
  readonly isProminent: boolean;
  /** Whether its numbers add up, as clicks do and status codes do not. */
  readonly isAmount: boolean;
  /** Set for a column whose numbers could be read two ways. It is text until the audit is given a `decimalMark`. */
  readonly doubt?: string;
}

export interface SourceInfo {
  readonly name: string;
  /** Such as `CloudFront log`. */
  readonly format: string;
  readonly kind: SourceKind;
  /** Where else the file keeps URLs. Empty if there is no choice. */
  readonly columns: readonly string[];
  /** -1 for every URL in the file. */
  readonly column: number;
  /** Whether it is the one that the other fields are about. */
  readonly isLikeliestColumn: boolean;
  readonly urls: number;
  readonly unreadable: number;
  /** What the user should know about how it was read. */
  readonly remarks: readonly string[];
  /** Of a sitemap index, the files that are not beside it. */
  readonly missing?: readonly string[];
}

export interface Count {
  readonly label: string;
  readonly count: number;
  /** Set if the selection has a weight. */
  readonly sum?: number;
  /** Added to the filter, it leaves just the rows that were counted. */
  readonly condition: Condition;
}

/** The largest first: by sum if there is a weight, else by count. */
export interface Ranking<Item> {
  readonly items: Item[];
  /** How many there are, shown or not. */
  readonly distinct: number;
}

export interface GroupCount extends Count {
  readonly name: string;
  /** Set for a finding. */
  readonly level?: Level;
}

export interface ParameterCount extends Count {
  readonly class: ParameterClass | undefined;
  readonly distinctValues: number;
  readonly topValues: Count[];
  /** For `countBy`, to list every value. */
  readonly values: FieldReference;
}

export interface PathCount extends Count {
  /** How many different queries the path has. */
  readonly variants: number;
}

export interface Spelling {
  readonly text: string;
  /** The first row that is written so. */
  readonly row: number;
  readonly count: number;
  /** From the cluster's first spelling. */
  readonly differences: PageDifference[];
}

/** The rows of one page. Its label is its first spelling. */
export interface Cluster extends Count {
  /** The first `LIMITS.clusterSpellings`. */
  readonly spellings: Spelling[];
  readonly distinctSpellings: number;
  /** Of the spellings shown. Empty when one URL is only repeated. */
  readonly differences: PageDifference[];
}

/** "`urls` URLs are `pages` pages." */
export interface Duplicates extends Ranking<Cluster> {
  readonly urls: number;
  /** Its rows are `{ field: 'duplicates', value: 'first' }`. */
  readonly pages: number;
  /** The rows in clusters: `{ field: 'duplicates', value: 'repeated' }`. */
  readonly repeated: number;
}

interface SectionBodies {
  /** Bars. */
  counts: Ranking<Count>;
  /** Bars whose order means something, such as depths or the rules of a robots.txt. */
  scale: Ranking<Count>;
  /** Every day that has rows, in order. */
  days: Ranking<Count>;
  parameters: Ranking<ParameterCount>;
  paths: Ranking<PathCount>;
  duplicates: Duplicates;
}

/** A section that an audit can show. */
export interface Topic {
  readonly id: string;
  readonly title: string;
  readonly kind: keyof SectionBodies;
  /** Shown without being asked for. */
  readonly isUsual: boolean;
}

export type Section = { [Kind in keyof SectionBodies]: Topic & { readonly kind: Kind } & SectionBodies[Kind] }[keyof SectionBodies];

/** One of the usual questions, which these sources can answer. */
export interface Question {
  readonly id: string;
  readonly title: string;
  readonly filter: Filter;
  /** The field to weigh the answer by. */
  readonly weight?: string;
  /** Why its rows matter, and what to do about them. */
  readonly explanation: string;
  readonly advice: string;
}

export interface RowPlace {
  /** An index into `Audit.sources`. */
  readonly source: number;
  /** From 1, as is the column. */
  readonly line: number;
  /** In UTF-16 units, as is the length of what is written there. */
  readonly column: number;
  readonly length: number;
}

export interface BrokenRule {
  readonly id: string;
  readonly title: string;
  readonly level: Level;
}

export interface AuditRow extends RowPlace {
  /** Names the row for as long as the audit lives. */
  readonly row: number;
  readonly text: string;
  readonly group: 'internal' | 'external' | 'unreadable';
  /** Why it is unreadable, unless it simply holds no URL. */
  readonly cause?: string;
  /** Loudest first. */
  readonly findings: BrokenRule[];
  /** One for each field that was asked for. Empty where the row has none. */
  readonly values: string[];
}

import type { Job } from '../text/job';
import type { SourceInfo } from './audit';
import { type Count, countBy, countGroups, countMultipliedPaths, countParameters } from './counts';
import type { GroupCount, ParameterCount, PathCount, Ranking } from './counts';
import { type Duplicates, findDuplicates } from './duplicates';
import type { FacetName } from '../vocabulary/audit-filter';
import type { Selection } from './selection';

/** The rankings that a summary can hold. */
export const TOPICS = {
  hosts: { facet: 'host', title: 'Hosts' },
  domains: { facet: 'domain', title: 'Domains' },
  sections: { facet: 'section', title: 'Sections' },
  depths: { facet: 'depth', title: 'Depth' },
  fileTypes: { facet: 'fileType', title: 'File types' },
  pageTypes: { facet: 'pageType', title: 'Page types' },
  routes: { facet: 'route', title: 'Routes' },
  parameters: { facet: 'parameter', title: 'Parameters' },
  multipliedPaths: { facet: 'parameterPath', title: 'Paths multiplied by parameters' },
} as const satisfies Record<string, { facet: FacetName; title: string }>;

export type Topic = keyof typeof TOPICS;
export const ALL_TOPICS = Object.keys(TOPICS) as Topic[];

/** Everything in it is masked. */
export interface Summary {
  readonly site: string;
  readonly sources: readonly SourceInfo[];
  readonly groups: GroupCount[];
  readonly duplicates: Duplicates;
  readonly parameters?: Ranking<ParameterCount>;
  readonly multipliedPaths?: Ranking<PathCount>;
  /** The other topics, and then the search's capture groups. */
  readonly rankings: (Ranking<Count> & { readonly name: string; readonly title: string })[];
}

/** What to pass to `scanAudit` for a summary that parses each URL once. */
export const facetsFor = (topics: readonly Topic[]): FacetName[] => [
  'host',
  'group',
  'page',
  ...topics.map((topic) => TOPICS[topic].facet),
];

/** `limit` is the length of each ranking. */
export function* summarize(selection: Selection, topics: readonly Topic[], limit: number): Job<Summary> {
  const { audit } = selection;
  yield* audit.prepare(facetsFor(topics), selection.rows);
  const rankings: Summary['rankings'] = [];
  for (const name of ALL_TOPICS) {
    if (!topics.includes(name) || name === 'parameters' || name === 'multipliedPaths') continue;
    const ranking = yield* countBy(selection, { facet: TOPICS[name].facet }, { limit: name === 'depths' ? undefined : limit });
    if (name === 'depths') ranking.items.sort((a, b) => Number(a.label) - Number(b.label));
    rankings.push({ ...ranking, name, title: TOPICS[name].title });
  }
  for (const [index, name] of selection.captures.entries()) {
    rankings.push({
      ...(yield* countBy(selection, { facet: 'capture', of: index + 1 }, { limit })),
      name: `capture:${name}`,
      title: `Capture ${name}`,
    });
  }
  return {
    site: audit.site,
    sources: audit.sources,
    groups: yield* countGroups(selection),
    duplicates: yield* findDuplicates(selection, { limit }),
    parameters: topics.includes('parameters') ? yield* countParameters(selection, { limit }) : undefined,
    multipliedPaths: topics.includes('multipliedPaths') ? yield* countMultipliedPaths(selection, { limit }) : undefined,
    rankings,
  };
}

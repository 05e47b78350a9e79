// A summary is a list of sections. Text, JSON, HTML and the panel only draw them.
import type { Job } from '../text/job';
import { UserError } from '../user-error';
import type { Count, GroupCount, Ranking, Section, SourceInfo, Topic } from './answers';
import type { Audit } from './audit';
import { countCampaignSpellings } from './checks/campaigns';
import { countIdleRules } from './checks/robots';
import { countBy, countInOrder, countMultipliedPaths, countParameters } from './counts';
import { countPages, findDuplicates } from './duplicates';
import type { Meaning } from './fields/source-fields';
import { countGroups } from './groups';
import { countMatches } from './join/matches';
import { fieldOf, type Selection } from './selection';
import { ranksOf } from './sort';

interface DeclaredTopic extends Topic {
  /** The id of the field that it counts, or the meaning of the source's field that it does. */
  readonly field?: string;
  readonly meaning?: Meaning;
  /** If not for every audit that has the field. */
  readonly isFor?: (audit: Audit) => boolean;
  /** For bars that are not simply the field's values. */
  readonly count?: (selection: Selection, limit: number) => Job<Ranking<Count>>;
}

/** Ten years. */
const DAYS = 3660;

const hasRobots = ({ options }: Audit): boolean => options.robots !== undefined;
const hasJoins = ({ joins }: Audit): boolean => joins.length > 0;

const TOPICS: readonly DeclaredTopic[] = [
  { id: 'matches', title: 'Joined sources', kind: 'scale', field: 'url', isFor: hasJoins, count: countMatches, isUsual: true },
  { id: 'statuses', title: 'Status', kind: 'counts', meaning: 'status', isUsual: true },
  { id: 'indexability', title: 'Indexability', kind: 'counts', meaning: 'indexability', isUsual: true },
  { id: 'bots', title: 'Bots', kind: 'counts', meaning: 'bot', isUsual: true },
  { id: 'days', title: 'Requests per day', kind: 'days', meaning: 'day', isUsual: true },
  { id: 'robots', title: 'Rules of robots.txt', kind: 'counts', field: 'robots', isFor: hasRobots, isUsual: true },
  {
    id: 'idleRobotsRules',
    title: 'Rules that decide no URL',
    kind: 'counts',
    field: 'robots',
    isFor: hasRobots,
    count: countIdleRules,
    isUsual: true,
  },
  { id: 'hosts', title: 'Hosts', kind: 'counts', field: 'host', isUsual: true },
  { id: 'domains', title: 'Domains', kind: 'counts', field: 'domain', isUsual: false },
  { id: 'sections', title: 'Sections', kind: 'counts', field: 'section', isUsual: true },
  { id: 'depths', title: 'Depth', kind: 'scale', field: 'depth', isUsual: false },
  { id: 'fileTypes', title: 'File types', kind: 'counts', field: 'fileType', isUsual: false },
  { id: 'pageTypes', title: 'Page types', kind: 'counts', field: 'pageType', isUsual: false },
  { id: 'routes', title: 'Routes', kind: 'counts', field: 'route', isUsual: false },
  { id: 'parameters', title: 'Parameters', kind: 'parameters', field: 'parameter', isUsual: true },
  { id: 'multipliedPaths', title: 'Paths multiplied by parameters', kind: 'paths', field: 'parameterPath', isUsual: false },
  { id: 'campaigns', title: 'Campaign spellings', kind: 'counts', field: 'parameter', count: countCampaignSpellings, isUsual: true },
  { id: 'duplicates', title: 'Duplicates', kind: 'duplicates', field: 'page', isUsual: true },
];

/** Of any audit. */
export const TOPIC_IDS: readonly string[] = TOPICS.map(({ id }) => id);

export const USUAL_TOPIC_IDS: readonly string[] = TOPICS.filter(({ isUsual }) => isUsual).map(({ id }) => id);

/** The meanings of the fields that these topics count. */
export const meaningsFor = (ids: readonly string[]): Meaning[] => TOPICS.flatMap(({ id, meaning }) => (ids.includes(id) && meaning) || []);

const fieldIdOf = (audit: Audit, { field, meaning, isFor }: DeclaredTopic): string | undefined =>
  isFor?.(audit) === false
    ? undefined
    : meaning
      ? (meaning === 'status' ? audit.anyFieldFor(meaning) : audit.fieldFor(meaning))?.id
      : field;

/** Those that its sources allow. */
export const topicsOf = (audit: Audit): Topic[] =>
  TOPICS.filter((topic) => fieldIdOf(audit, topic) !== undefined).map(({ id, title, kind, isUsual }) => ({ id, title, kind, isUsual }));

/** `limit` is the length of its ranking. */
export function* sectionOf(selection: Selection, topicId: string, limit: number): Job<Section> {
  const declared = TOPICS.find(({ id }) => id === topicId);
  const field = declared && fieldIdOf(selection.audit, declared);
  if (!field) throw new UserError(`These sources have no ${topicId}.`);
  const { id, title, kind, isUsual } = declared;
  const topic = { id, title, isUsual };
  switch (kind) {
    case 'counts':
      return { ...topic, kind, ...(yield* declared.count?.(selection, limit) ?? countBy(selection, { field }, limit)) };
    case 'scale':
    case 'days':
      return { ...topic, kind, ...(yield* declared.count?.(selection, limit) ?? countInOrder(selection, { field }, DAYS)) };
    case 'parameters':
      return { ...topic, kind, ...(yield* countParameters(selection, limit)) };
    case 'paths':
      return { ...topic, kind, ...(yield* countMultipliedPaths(selection, limit)) };
    case 'duplicates':
      return { ...topic, kind, ...(yield* findDuplicates(selection, limit)) };
  }
}

/** Any field as a section. */
export function* sectionBy(selection: Selection, id: string, limit: number): Job<Section> {
  const { title } = fieldOf(selection, { field: id }).info;
  return { id, title, kind: 'counts', isUsual: false, ...(yield* countBy(selection, { field: id }, limit)) };
}

export interface AuditSummary {
  readonly site: string;
  readonly sources: readonly SourceInfo[];
  readonly urls: number;
  readonly pages: number;
  /** The id of the field that `sum`, and those of the counts, add up. */
  readonly weight: string | undefined;
  readonly sum: number | undefined;
  readonly groups: GroupCount[];
  /** The topics, and then the search's capture groups. */
  readonly sections: Section[];
}

/** Of those topics that the sources allow. */
export function* summarize(selection: Selection, topicIds: readonly string[], limit: number, hasGroups = true): Job<AuditSummary> {
  const { audit, urls, weight, sum } = selection;
  const topics = TOPICS.filter((topic) => topicIds.includes(topic.id) && fieldIdOf(audit, topic) !== undefined);
  const columns = topics.flatMap((topic) => fieldIdOf(audit, topic) ?? []).map((field) => audit.field({ field }).column);
  yield* audit.parse([...(hasGroups ? [audit.hosts, audit.rules, audit.parameters.all] : []), audit.pages, ...columns], selection.rows);
  const sections: Section[] = [];
  for (const { id } of topics) sections.push(yield* sectionOf(selection, id, limit));
  for (const { id } of selection.searcher?.fields ?? []) sections.push(yield* sectionBy(selection, id, limit));
  const duplicates = sections.find((section) => section.kind === 'duplicates');
  const pages = duplicates?.pages ?? (yield* countPages(selection));
  return {
    site: audit.site,
    sources: audit.sources,
    urls,
    pages,
    weight,
    sum,
    groups: hasGroups ? yield* countGroups(selection) : [],
    sections,
  };
}

/** Works out what a question may need, so that each is then answered at once. */
export function* prepare(audit: Audit): Job<void> {
  const { everyRow } = audit;
  const fields = [...audit.allFields, ...['parameterPath', 'parameterVariant'].map((field) => audit.field({ field }))];
  yield* audit.parse(
    fields.map(({ column }) => column),
    everyRow,
  );
  for (const { ordered, type, id } of fields) {
    yield* everyRow.fill(ordered);
    if (type === 'date' || id === 'url') yield* ranksOf(ordered.values);
  }
}

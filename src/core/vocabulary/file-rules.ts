import type { Level } from './levels';

/** What settings, docs and Problems say of a rule. */
export interface RuleDescription {
  readonly id: string;
  readonly title: string;
  /** The default. */
  readonly level: Level;
  /** What will go wrong, in plain words. */
  readonly explanation: string;
}

/** The rules that are broken by a file as a whole, not by one URL. `core/site` checks them. */
export const FILE_RULES = [
  {
    id: 'redirect-loop',
    title: 'Redirect loop',
    level: 'warning',
    explanation: "The map's rules send a visitor round and round, until the browser gives up.",
  },
  {
    id: 'redirect-chain',
    title: 'Redirect chain',
    level: 'information',
    explanation: 'The target of a rule is redirected again. Each hop costs a request, and Google follows no more than ten.',
  },
  {
    id: 'redirect-conflict',
    title: 'Conflicting redirects',
    level: 'warning',
    explanation: 'Two rules send one source to different targets, and only one of them applies.',
  },
  {
    id: 'sitemap-relative',
    title: 'Relative entry in a sitemap',
    level: 'warning',
    explanation: 'Search engines take only whole URLs from a sitemap, and drop an entry with no scheme and host.',
  },
  {
    id: 'sitemap-ampersand',
    title: 'Raw ampersand in a sitemap',
    level: 'warning',
    explanation: 'In XML, "&" is written "&amp;". A raw one stops the reading of the sitemap.',
  },
  {
    id: 'sitemap-size',
    title: 'Too many entries in a sitemap',
    level: 'warning',
    explanation: 'A sitemap or an index holds up to 50,000 entries. Split a larger one, and list the parts in an index.',
  },
] as const satisfies readonly RuleDescription[];

export type FileRuleId = (typeof FILE_RULES)[number]['id'];

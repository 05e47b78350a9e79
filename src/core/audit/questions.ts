// What people usually bring their sources to ask.
import type { Condition } from '../vocabulary/audit-query';
import type { Question } from './answers';
import type { Audit } from './audit';
import type { Meaning } from './fields/source-fields';
import { isIn, isNotIn } from './join/matches';

/** One of the sources, as the audit's own rows see it. */
interface AskedSource {
  readonly isSitemap: boolean;
  readonly isCrawl: boolean;
  idFor(meaning: Meaning): string | undefined;
  /** That a row is in it, and that it is not. */
  readonly has: Condition[];
  readonly lacks: Condition[];
}

interface UsualQuestion extends Pick<Question, 'id' | 'explanation' | 'advice'> {
  /** Undefined unless the sources allow it. */
  readonly ask: (
    own: AskedSource,
    others: readonly AskedSource[],
    hasRobots: boolean,
  ) => { title: string; conditions: Condition[] } | undefined;
}

const USUAL_QUESTIONS: readonly UsualQuestion[] = [
  {
    id: 'sitemap-not-200',
    explanation: 'A sitemap asks search engines to index its URLs, and these redirect or fail.',
    advice: 'List the final address of each page, and take out the pages that are gone.',
    ask(own, others) {
      const sitemap = [own, ...others].find(({ isSitemap }) => isSitemap);
      const sides = [own, ...others];
      const answering = sides.find(({ isCrawl }) => isCrawl) ?? sides.find((side) => side.idFor('status'));
      const field = answering?.idFor('status');
      if (!sitemap || !answering || !field) return undefined;
      // 304 says that the page is as it was.
      const fails = ['200', '304'].map((value) => ({ field, value, not: true, isTyped: true }));
      const among = sitemap === own || answering === own ? '' : ', among these';
      return { title: `Sitemap URLs that are not 200${among}`, conditions: [...sitemap.has, ...answering.has, ...fails] };
    },
  },
  {
    id: 'orphans',
    explanation: 'People reach these pages, but the site does not list them, so they can lose their ranking unnoticed.',
    advice: 'Link to each page and add it to the sitemap, or redirect it to the page that has replaced it.',
    ask(own, others) {
      const field = own.idFor('visits');
      const listings = others.filter(({ isSitemap, isCrawl }) => isSitemap || isCrawl);
      if (!field || listings.length === 0) return undefined;
      const kinds = new Set(listings.map(({ isSitemap }) => (isSitemap ? 'sitemap' : 'crawl')));
      return {
        title: `Pages with ${field.toLowerCase()} that are in no ${[...kinds].join(' or ')}`,
        conditions: [{ field, op: '>', value: '0' }, ...listings.flatMap(({ lacks }) => lacks)],
      };
    },
  },
  {
    id: 'visited-redirects',
    explanation: 'People still arrive at these addresses, and each of them waits for a redirect.',
    advice: 'Make the links, the sitemap and the canonical tags name the final address.',
    ask(own, others) {
      const [visits, field] = [own.idFor('visits'), [own, ...others].find(({ isCrawl }) => isCrawl)?.idFor('status')];
      if (!visits || !field) return undefined;
      const conditions: Condition[] = [
        { field: visits, op: '>', value: '0' },
        { field, op: '>=', value: '300' },
        { field, op: '<', value: '400' },
      ];
      return { title: `Pages with ${visits.toLowerCase()} that redirect`, conditions: [...conditions, { field, value: '200', not: true }] };
    },
  },
  {
    id: 'never-crawled',
    explanation: 'Google cannot index a page, or see that it has changed, without fetching it.',
    advice: 'Link to these pages from pages that are crawled often, and check that robots.txt allows them.',
    ask(own, others) {
      const conditions = others.flatMap((side) => side.idFor('bot') ?? []).map((field) => ({ field, value: 'Googlebot', not: true }));
      return own.isSitemap && conditions.length > 0 ? { title: 'Sitemap URLs that Googlebot never requested', conditions } : undefined;
    },
  },
  {
    id: 'wanted-but-blocked',
    explanation: 'These pages are meant to be found, but a crawler that may not fetch a page cannot tell what is on it.',
    advice: 'Narrow the rule in robots.txt, or stop listing the pages that should stay hidden.',
    ask(own, others, hasRobots) {
      const blocked = { field: 'group', value: 'blocked' };
      const [sitemap, field] = [[own, ...others].find(({ isSitemap }) => isSitemap), own.idFor('visits')];
      if (!hasRobots) return undefined;
      if (field)
        return { title: `Pages with ${field.toLowerCase()} that robots.txt blocks`, conditions: [{ field, op: '>', value: '0' }, blocked] };
      return sitemap && { title: 'Sitemap URLs that robots.txt blocks', conditions: [...sitemap.has, blocked] };
    },
  },
  {
    id: 'googlebot-errors',
    explanation: 'Google drops a URL that keeps failing, and crawls less when the server fails.',
    advice: 'Mend the server errors, redirect the pages that have moved, and correct the links to those that are gone.',
    ask(own) {
      const [bot, status] = [own.idFor('bot'), own.idFor('status')];
      if (!bot || !status) return undefined;
      const isError: Condition = { field: status, op: '>=', value: '400' };
      return { title: 'Errors that Googlebot met', conditions: [{ field: bot, value: 'Googlebot' }, isError] };
    },
  },
  {
    id: 'crawl-errors',
    explanation: 'Visitors and search engines that follow a link to one of these get an error.',
    advice: 'Correct or remove the links, and redirect the pages that have moved.',
    ask(own, others) {
      const field = [own, ...others].find(({ isCrawl }) => isCrawl)?.idFor('status');
      if (own.isSitemap) return undefined;
      return field ? { title: 'URLs that answer with an error', conditions: [{ field, op: '>=', value: '400' }] } : undefined;
    },
  },
];

const natureOf = (audit: Audit): Pick<AskedSource, 'isSitemap' | 'isCrawl'> => ({
  isSitemap: audit.sources.some(({ kind }) => kind === 'sitemap'),
  isCrawl: audit.sources.some(({ kind }) => kind === 'table') && audit.fieldFor('status') !== undefined,
});

/** Those that the sources allow. Each is asked of the audit's own rows. */
export function questionsOf(audit: Audit): Question[] {
  const own: AskedSource = { ...natureOf(audit), idFor: (meaning) => audit.fieldFor(meaning)?.id, has: [], lacks: [] };
  const others = audit.joins.map((join): AskedSource => ({
    ...natureOf(join.other),
    idFor: (meaning) => join.idFor(meaning),
    has: [isIn(join)],
    lacks: [isNotIn(join)],
  }));
  const weight = [own, ...others].map((side) => side.idFor('visits')).find(Boolean);
  return USUAL_QUESTIONS.flatMap(({ ask, ...words }) => {
    const asked = ask(own, others, audit.options.robots !== undefined);
    return asked ? { ...words, title: asked.title, filter: { conditions: asked.conditions }, weight } : [];
  });
}

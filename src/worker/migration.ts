import { type Ranking, siteUrls } from '../core/audit';
import { checkRedirects, REDIRECT_FAULTS, type RedirectReport, type ReportedRule, type WrittenMap } from '../core/site/redirects';
import type { Job } from '../core/text/job';
import type { RedirectListId, RedirectSummary } from '../webview/audit/protocol';
import type { Corpus } from './read';

const TITLES: Readonly<Record<RedirectListId, string>> = { ...REDIRECT_FAULTS, unevaluated: 'Rules that cannot be evaluated' };

/** A redirect map against the old URLs and perhaps the new, checked when first asked for. */
export class MigrationCheck {
  private known: RedirectReport | undefined;

  constructor(
    private readonly map: WrittenMap,
    private readonly text: string,
    private readonly old: Corpus,
    private readonly newSite: Corpus | undefined,
  ) {}

  *report(): Job<RedirectReport> {
    const { map, text, old, newSite } = this;
    this.known ??= yield* checkRedirects(map, text, {
      old: siteUrls(old.audit, { existingOnly: false }),
      new: newSite && siteUrls(newSite.audit, { existingOnly: true }),
    });
    return this.known;
  }

  /** A zero is shown only for what was checked. */
  *summary(): Job<RedirectSummary> {
    const report = yield* this.report();
    const isShown = (id: RedirectListId): boolean => report[id] > 0 || (id === 'missingTargets' ? !!this.newSite : id !== 'unevaluated');
    const lists = (Object.keys(TITLES) as RedirectListId[]).filter(isShown).map((id) => ({ id, title: TITLES[id], count: report[id] }));
    return { rules: report.rules, undecided: report.undecided, lists };
  }

  *list(id: RedirectListId, limit: number): Job<Ranking<ReportedRule | string>> {
    const items = (yield* this.report()).details[id];
    return { items: items.slice(0, limit), distinct: items.length };
  }
}

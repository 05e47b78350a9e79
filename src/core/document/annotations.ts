import { LIMITS } from '../limits';
import type { Linter } from '../rules/linter';
import { isProblem } from '../vocabulary/levels';
import type { Finding } from '../rules/rule';
import type { Span } from '../text/span';
import { isIgnoredLine } from './ignore';
import type { LocatedUrl } from './located-url';

/** A URL that may get a lens. */
export interface Lensed extends Span {
  readonly parameters: number;
  readonly problems: number;
  readonly hasFix: boolean;
}

/** What the editor draws in a document. */
export interface Annotations {
  readonly problems: Finding[];
  readonly hints: Finding[];
  readonly lensed: Lensed[];
}

export type MarkKind = keyof Annotations;
export type Counts = Record<MarkKind | 'urls', number>;

export const MOST_MARKS: Readonly<Record<MarkKind, number>> = {
  problems: LIMITS.diagnostics,
  hints: LIMITS.diagnostics,
  lensed: LIMITS.lenses,
};
export const MARK_KINDS = Object.keys(MOST_MARKS) as MarkKind[];

export type LensedUrls = 'all' | 'notable' | 'none';

export function annotationsOf(urls: readonly LocatedUrl[], linter: Linter, lensedUrls: LensedUrls): Annotations {
  const marks: Annotations = { problems: [], hints: [], lensed: [] };
  for (const located of urls) {
    const findings = linter.findings(located, 'hint');
    if (findings.length > 0 && isIgnoredLine(located.text, located.found)) continue;
    const problemsBefore = marks.problems.length;
    for (const finding of findings) {
      const { start, end } = located.sourceSpan(finding);
      (isProblem(finding.level) ? marks.problems : marks.hints).push({
        start,
        end,
        rule: finding.rule,
        level: finding.level,
        message: finding.message,
      });
    }
    if (lensedUrls === 'none') continue;
    const parameters = located.url.queryPairs.length;
    if (lensedUrls === 'all' || findings.length > 0 || parameters > 0) {
      const hasFix = findings.some(({ rule }) => rule.safeFix !== undefined);
      const { start, end } = located.span;
      marks.lensed.push({ start, end, parameters, problems: marks.problems.length - problemsBefore, hasFix });
    }
  }
  return marks;
}

// What a report opens with: the findings that matter most, each with its reason, its remedy and a few examples.
import type { Job } from '../../text/job';
import { type Condition, withCondition } from '../../vocabulary/audit-query';
import type { Level } from '../../vocabulary/levels';
import type { GroupCount } from '../answers';
import { groupNamed } from '../groups';
import { questionsOf } from '../questions';
import { figuresAt, largestFirst, shorten } from '../ranking';
import { presentIn } from '../row-set';
import { select, type Selection } from '../selection';
import { firstOf } from '../store/sorting';

export interface ReportFinding {
  readonly title: string;
  readonly level: Level;
  readonly explanation: string;
  readonly advice: string;
  readonly count: number;
  /** What is counted, if not URLs. */
  readonly noun?: string;
  readonly sum?: number;
  /** Masked, the weightiest first. */
  readonly examples: readonly { readonly text: string; readonly count?: number; readonly sum?: number }[];
}

type Candidate = Omit<ReportFinding, 'count' | 'sum' | 'examples'> & { readonly conditions: readonly Condition[] };

export const EXAMPLES = 3;

/** How much one URL with such a finding matters, against one with another. */
const GRAVITY: Readonly<Record<Level, number>> = { error: 1000, warning: 300, information: 30, hint: 3, note: 1, off: 0 };

const DUPLICATES: Candidate = {
  title: 'One page at several addresses',
  level: 'information',
  explanation: 'Search engines take each spelling as a page of its own, and divide its links and its ranking among them.',
  advice: 'Choose one spelling, link only to it, and redirect the others there.',
  conditions: [{ field: 'duplicates', value: 'respelled' }],
};

function candidatesOf({ audit }: Selection, groups: readonly GroupCount[]): Candidate[] {
  const asked = questionsOf(audit).map(({ filter, ...words }): Candidate => ({
    ...words,
    level: 'warning',
    conditions: filter.conditions ?? [],
  }));
  const found = groups.flatMap(({ name, count, condition }) => {
    const { title, level, explanation = '', advice = '' } = groupNamed(audit, name);
    return level && count > 0 ? { title, level, explanation, advice, conditions: [condition] } : [];
  });
  return [...asked, DUPLICATES, ...found];
}

/** Errors come first. Then by gravity times their share of the weight and of the URLs, so that a grave finding on a few URLs outranks a note on many. */
export function byImportance({ urls, sum }: Selection): (a: ReportFinding, b: ReportFinding) => number {
  const shareOf = (finding: ReportFinding): number =>
    sum && finding.sum !== undefined ? (0.9 * finding.sum) / sum + (0.1 * finding.count) / urls : finding.count / urls;
  const importance = (finding: ReportFinding): number => GRAVITY[finding.level] * Math.sqrt(Math.max(0, shareOf(finding)));
  return (a, b) => Number(b.level === 'error') - Number(a.level === 'error') || importance(b) - importance(a);
}

export function* reportFindings(selection: Selection, groups: readonly GroupCount[]): Job<ReportFinding[]> {
  const { audit, filter, audience } = selection;
  const { column } = audit.field({ field: 'url' });
  const findings: ReportFinding[] = [];
  for (const { conditions, ...words } of candidatesOf(selection, groups)) {
    const { urls, sum, rows } = yield* select(audit, withCondition(filter, ...conditions), selection);
    if (urls === 0) continue;
    const tally = yield* rows.tally(column);
    const examples = firstOf(presentIn(tally), EXAMPLES, largestFirst(tally)).map((id) => ({
      text: shorten(column.shown(id, audience)),
      ...figuresAt(tally, id),
    }));
    findings.push({ ...words, count: urls, sum, examples });
  }
  return findings;
}

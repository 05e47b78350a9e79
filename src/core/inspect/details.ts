import { LEFT_ALONE_SENTENCES, reasonLeftAlone } from '../rules/left-alone';
import type { Linter } from '../rules/linter';
import type { Finding, Subject } from '../rules/rule';
import { MASK } from '../rules/secrets';
import { applyEdits, type Edit, withoutOverlaps } from '../span';
import { Anatomy } from './anatomy';
import { clip } from './clip';
import { componentsOf, hostOf } from './components';
import { connectionFacts } from './connection';
import { partsOf } from './parts';
import { signedFacts } from './signed-facts';
import type { FindingRow, UrlDetails } from './types';
import type { Veil } from './veil';

export type * from './types';

function maskedResult(input: string, edits: readonly Edit[], veil: Veil): string {
  const masks = veil.secrets.map((span) => ({ ...span, text: MASK }));
  return clip(applyEdits(input, withoutOverlaps([...masks, ...edits.filter((edit) => !veil.covers(edit))])));
}

/** Everything that a view shows of one URL. Unless `reveal`, no character of a secret is in it. */
export function describeUrl(subject: Subject, linter: Linter, options: { readonly reveal: boolean }): UrlDetails {
  const anatomy = new Anatomy(subject.url, options.reveal);
  const { outline, veil, segments, query, fragmentPairs, contents, omitted } = anatomy;
  const parts = partsOf(anatomy);
  const allFindings = linter.findings(subject);
  const offers = linter.offers(subject, allFindings);
  const safeEdits = linter.safeEdits(subject);
  const reason = reasonLeftAlone(subject);

  const findingRow = ({ start, end, rule, level, message }: Finding): FindingRow => {
    const fixes = offers.filter(({ findings }) => findings.some((finding) => finding.rule === rule && finding.start === start));
    return {
      start,
      end,
      ruleId: rule.id,
      title: rule.title,
      level,
      message,
      explanation: rule.explanation,
      fixIds: fixes.map(({ fix }) => fix.id),
    };
  };
  return {
    text: clip(parts.map((part) => part.text).join('')),
    parts,
    valid: subject.url.valid,
    components: componentsOf(anatomy),
    host: hostOf(anatomy),
    segments,
    query,
    fragmentPairs,
    contents,
    signed: signedFacts(outline.url, query),
    connection: connectionFacts(anatomy),
    findings: allFindings.map(findingRow),
    fixes: offers.map(({ fix }) => ({ id: fix.id, title: fix.title })),
    normalized: safeEdits.length > 0 ? maskedResult(subject.url.input, safeEdits, veil) : undefined,
    leftAlone: reason && LEFT_ALONE_SENTENCES[reason],
    hasSecrets: anatomy.hasSecrets,
    omitted,
  };
}

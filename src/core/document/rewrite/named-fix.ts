import { RULES } from '../../rules';
import { FIXES } from '../../rules/fixes';
import { UserError } from '../../user-error';
import type { Step } from './step';

/** A fix for the URLs that its rule would report. One that no rule asks for, such as sorting, is for every URL that it fits. */
export function namedFix(id: string): Step {
  const fix = FIXES.find((candidate) => candidate.id === id);
  if (!fix) throw new UserError(`There is no fix "${id}". These exist: ${FIXES.map((known) => known.id).join(', ')}.`);
  const hasRule = RULES.some(({ fixes }) => fixes?.includes(fix));
  return {
    takes: 'whole',
    edits({ url, linter }) {
      if (fix.edits(url, linter.settings).length === 0) return [];
      // Whoever names the fix wants it in any file: a value in a list is offered them all.
      const offer = linter.offers({ url, role: undefined, usage: 'value', isListed: true }).find((offered) => offered.fix.id === id);
      return offer && (offer.findings.length > 0 || !hasRule) ? offer.edits : [];
    },
  };
}

import { pageKey } from '../../core/url/sameness';
import { InspectedUrl } from '../../core/inspect/details/inspected-url';
import { compareUrls } from '../../core/inspect/compare';
import { describeUrl } from '../../core/inspect/details';
import { pastedUrl } from '../../core/url/loose';
import { partsOf } from '../../core/inspect/details/parts';
import { UrlEditor } from '../../core/inspect/edit/rebuild';
import { LIMITS } from '../../core/limits';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../core/rules/linter';
import type { BoxText, Comparing, InspectorState, Shown } from '../../webview/inspector/protocol';
import type { Session } from './session';
import { DocumentTarget, ScratchTarget, type Target } from './target';

function boxText(text: string, reveal: boolean): BoxText {
  const isWithheld = text.length > LIMITS.detailText || (!reveal && new InspectedUrl(pastedUrl(text, ''), false).hasSecrets);
  return { text: isWithheld ? '' : text, isWithheld };
}

function shownOf(target: Target, reveal: boolean): Shown {
  const details = describeUrl(target.subject, target.linter, { reveal });
  return {
    details: details.normalized !== undefined && target.safeEdits.length === 0 ? { ...details, normalized: undefined } : details,
    label: target.label,
    isInDocument: target instanceof DocumentTarget,
    hasParent: target instanceof ScratchTarget && target.parent !== undefined,
  };
}

function comparingOf(first: Target, inspected: InspectedUrl, second: Target | undefined, reveal: boolean): Comparing {
  // What two URLs mean does not depend on which rules the user wants to hear about.
  const comparison =
    second && !first.isSameAs(second)
      ? compareUrls(first.subject, second.subject, new Linter(DEFAULT_RULE_SETTINGS), { reveal, pageKey })
      : undefined;
  return { first: { label: first.label, parts: partsOf(inspected) }, comparison };
}

/** All that the webview gets to see. Unless the session is revealed, no secret is in it but one that the user typed there. */
export function stateOf(session: Session): InspectorState {
  const { id, target, first, draft, isPinned, isRevealed: reveal } = session;
  const shown = target && shownOf(target, reveal);
  const firstInspected = first && new InspectedUrl(first.subject.url, reveal);
  return {
    id,
    shown,
    isPinned,
    isRevealed: reveal,
    hasSecrets: shown?.details.hasSecrets === true || firstInspected?.hasSecrets === true,
    box: { url: boxText(session.pasted?.text ?? '', reveal), base: boxText(session.base, reveal) },
    editing: target && draft && { form: new UrlEditor(target.subject.url, { reveal }).form, draft },
    comparing: first && firstInspected && comparingOf(first, firstInspected, target, reveal),
  };
}

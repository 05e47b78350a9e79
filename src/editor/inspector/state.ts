import type { BoxText } from '../../core/inspect/box-text';
import { compareTwoUrls } from '../../core/inspect/compare';
import { describeUrl } from '../../core/inspect/details';
import { InspectedUrl } from '../../core/inspect/details/inspected-url';
import { partsOf } from '../../core/inspect/details/parts';
import { UrlEditor } from '../../core/inspect/edit/url-editor';
import { hasSecret, isSigned } from '../../core/secrets';
import type { Comparing, InspectorState, ShownUrl } from '../../webview/inspector/protocol';
import type { InspectorSession } from './session';
import type { InspectorTarget } from './target';

const isUnderSignature = ({ parent }: InspectorTarget): boolean =>
  parent !== undefined && (isSigned(parent.subject.url) || isUnderSignature(parent));

function shownOf(target: InspectorTarget, reveal: boolean): ShownUrl {
  const details = describeUrl(target.subject, target.linter, { reveal });
  return {
    details: details.normalized !== undefined && target.safeEdits.length === 0 ? { ...details, normalized: undefined } : details,
    resolved: target.resolved && partsOf(new InspectedUrl(target.resolved, reveal)),
    label: target.label,
    isInDocument: target.inDocument !== undefined,
    hasParent: target.parent !== undefined,
    isUnderSignature: isUnderSignature(target),
  };
}

function comparingOf(first: InspectorTarget, second: InspectorTarget | undefined, reveal: boolean): Comparing {
  const { url } = first.subject;
  const comparison = second && !first.isSameAs(second) ? compareTwoUrls(url, second.subject.url, { reveal }) : undefined;
  return { first: { label: first.label, parts: partsOf(new InspectedUrl(url, reveal)) }, comparison };
}

/** All that the webview gets to see. Unless the session is revealed, no secret is in it but one that the user is typing there. */
export function stateOf(session: InspectorSession): InspectorState {
  const { id, target, first, draft, boxes, isPinned, isRevealed: reveal } = session;
  const shown = target && shownOf(target, reveal);
  const textOf = (box: BoxText): string => (reveal ? box.real : box.shown);
  return {
    id,
    shown,
    isPinned,
    isRevealed: reveal,
    hasSecrets: shown?.details.hasSecrets === true || (first !== undefined && hasSecret(first.subject.url)),
    boxes: { url: textOf(boxes.url), base: textOf(boxes.base) },
    editing: target && draft && { form: new UrlEditor(target.subject.url, { reveal }).form, draft },
    comparing: first && comparingOf(first, target, reveal),
  };
}

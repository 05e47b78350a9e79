import { BoxText } from '../../core/inspect/box-text';
import { standaloneSubject } from '../../core/inspect/subject';
import { LIMITS } from '../../core/limits';
import type { Linter } from '../../core/rules/linter';
import type { Subject } from '../../core/rules/rule';
import { applyEdits, type Edit } from '../../core/text/span';
import { resolvedUrl } from '../../core/url/loose';
import { checkerFor } from '../settings';
import type { EditOutcome, InspectorTarget } from './target';

/** A URL in no document. */
export class PastedTarget implements InspectorTarget {
  readonly subject: Subject;
  readonly label: string;
  readonly text: string;

  constructor(
    readonly box: BoxText,
    readonly base = '',
  ) {
    this.text = box.real.trim();
    if (this.text.length + base.length > LIMITS.window)
      throw new Error(`That is longer than the ${LIMITS.window} characters that can be inspected.`);
    this.subject = standaloneSubject(resolvedUrl(this.text, base));
    this.label = this.subject.url.input === this.text ? 'Pasted' : 'Resolved against the base';
  }

  static of(text: string, base?: string): PastedTarget {
    return new PastedTarget(new BoxText(text).concealed(), base);
  }

  get linter(): Linter {
    return checkerFor().linterFor(this.subject);
  }

  get safeEdits(): Edit[] {
    return this.linter.safeEdits(this.subject);
  }

  isSameAs(other: InspectorTarget | undefined): boolean {
    return other === this;
  }

  now(): PastedTarget {
    return this;
  }

  tryEdits(edits: readonly Edit[]): EditOutcome {
    return { value: applyEdits(this.subject.url.input, edits) };
  }

  apply(edits: readonly Edit[]): Promise<InspectorTarget> {
    return Promise.resolve(PastedTarget.of(applyEdits(this.subject.url.input, edits), this.base));
  }
}

import type { InnerUrl } from '../../core/inspect/edit/inner-url';
import type { Linter } from '../../core/rules/linter';
import type { Subject } from '../../core/rules/rule';
import { applyEdits, type Edit, type Span } from '../../core/text/span';
import { checkerFor } from '../settings';
import type { DocumentTarget } from './document-target';
import type { EditOutcome, InspectorTarget } from './target';

/** A URL that is a value in `parent`, to which its edits are written through. */
export class InnerTarget implements InspectorTarget {
  readonly subject: Subject;

  constructor(
    readonly parent: InspectorTarget,
    private readonly inner: InnerUrl,
  ) {
    // Whoever reads the outer URL may compare this one as text.
    this.subject = { url: inner.url, role: undefined, usage: 'value' };
  }

  get linter(): Linter {
    return checkerFor().linterFor(this.subject);
  }

  get safeEdits(): Edit[] {
    return this.linter.safeEdits(this.subject);
  }

  get label(): string {
    return `Inside ${this.inDocument?.label ?? 'the pasted URL'}`;
  }

  get inDocument(): DocumentTarget | undefined {
    return this.parent.inDocument;
  }

  isSameAs(other: InspectorTarget | undefined): boolean {
    return other instanceof InnerTarget && other.parent.isSameAs(this.parent) && other.inner.start === this.inner.start;
  }

  now(): InspectorTarget | undefined {
    const parent = this.parent.now();
    return parent === this.parent ? this : parent && this.within(parent);
  }

  async select(span: Span): Promise<void> {
    await this.parent.select?.(this.inner.outerSpan(span));
  }

  tryEdits(edits: readonly Edit[]): EditOutcome {
    const outer = this.inner.outerEdits(edits);
    const outcome = 'refusal' in outer ? outer : this.parent.tryEdits(outer.edits);
    return 'refusal' in outcome ? outcome : { value: applyEdits(this.subject.url.input, edits) };
  }

  async apply(edits: readonly Edit[]): Promise<InspectorTarget> {
    const outer = this.inner.outerEdits(edits);
    if ('refusal' in outer) throw new Error(outer.refusal);
    const parent = await this.parent.apply(outer.edits);
    return this.within(parent) ?? parent;
  }

  private within(parent: InspectorTarget): InnerTarget | undefined {
    const inner = this.inner.within(parent.subject.url);
    return inner && new InnerTarget(parent, inner);
  }
}

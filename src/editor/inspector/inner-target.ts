import type { InnerUrl } from '../../core/inspect/edit/inner-url';
import { standaloneSubject } from '../../core/inspect/subject';
import type { Linter } from '../../core/rules/linter';
import type { Subject } from '../../core/rules/rule';
import { applyEdits, type Edit, type Span } from '../../core/text/span';
import { checkerFor } from '../settings';
import type { DocumentTarget } from './document-target';
import type { EditOutcome, InspectorTarget } from './target';

/** A URL that is encoded in `outer`, to which its edits are written through. */
export class InnerTarget implements InspectorTarget {
  readonly subject: Subject;

  constructor(
    private readonly outer: InspectorTarget,
    private readonly inner: InnerUrl,
  ) {
    // Whoever reads the outer URL may compare this one as text.
    this.subject = { ...standaloneSubject(inner.url), usage: 'value' };
  }

  get linter(): Linter {
    return checkerFor().linterFor(this.subject);
  }

  get safeEdits(): Edit[] {
    return this.linter.safeEdits(this.subject);
  }

  get label(): string {
    if (!this.parent) return `${this.outer.label}, decoded`;
    return `Inside ${this.inDocument?.label ?? 'the pasted URL'}`;
  }

  get parent(): InspectorTarget | undefined {
    return this.inner.parameter && this.outer;
  }

  get inDocument(): DocumentTarget | undefined {
    return this.outer.inDocument;
  }

  isSameAs(other: InspectorTarget | undefined): boolean {
    return other instanceof InnerTarget && other.outer.isSameAs(this.outer) && other.inner.span.start === this.inner.span.start;
  }

  now(): InspectorTarget | undefined {
    const outer = this.outer.now();
    return outer === this.outer ? this : outer && this.within(outer);
  }

  async select(span: Span): Promise<void> {
    await this.outer.select?.(this.inner.outerSpan(span));
  }

  tryEdits(edits: readonly Edit[]): EditOutcome {
    const outer = this.inner.outerEdits(edits);
    const outcome = 'refusal' in outer ? outer : this.outer.tryEdits(outer.edits);
    return 'refusal' in outcome ? outcome : { value: applyEdits(this.subject.url.input, edits) };
  }

  async apply(edits: readonly Edit[]): Promise<InspectorTarget> {
    const outer = this.inner.outerEdits(edits);
    if ('refusal' in outer) throw new Error(outer.refusal);
    const applied = await this.outer.apply(outer.edits);
    return this.within(applied) ?? applied;
  }

  private within(outer: InspectorTarget): InnerTarget | undefined {
    const inner = this.inner.within(outer.subject.url);
    return inner && new InnerTarget(outer, inner);
  }
}

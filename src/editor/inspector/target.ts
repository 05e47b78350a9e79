import type { Linter } from '../../core/rules/linter';
import type { Subject } from '../../core/rules/rule';
import type { Edit, Span } from '../../core/text/span';
import type { ParsedUrl } from '../../core/url/parsed-url';
import type { DocumentTarget } from './document-target';

/** The URL as it would stand after an edit, or why it cannot be written. */
export type EditOutcome = { readonly value: string } | { readonly refusal: string };

/** A URL that the inspector shows: one in a document, a pasted one, or one inside another. Offsets are in `subject.url.input`. */
export interface InspectorTarget {
  readonly subject: Subject;
  readonly linter: Linter;
  /** What "Normalize URL" does to it. */
  readonly safeEdits: Edit[];
  /** Where it is from, such as `app.json:12`. */
  readonly label: string;
  /** What a reference comes to against its document's base. */
  readonly resolved?: ParsedUrl;
  /** The URL that it is a value in. */
  readonly parent?: InspectorTarget;
  /** Itself or the outermost URL around it, if that is in a document. */
  readonly inDocument?: DocumentTarget;

  isSameAs(other: InspectorTarget | undefined): boolean;
  /** What has become of it, if it is still there. */
  now(): InspectorTarget | undefined;
  /** In the editor. */
  select?(span: Span): Promise<void>;
  tryEdits(edits: readonly Edit[]): EditOutcome;
  /** Gives what to show next. Throws the cause if nothing was written. */
  apply(edits: readonly Edit[]): Promise<InspectorTarget>;
}

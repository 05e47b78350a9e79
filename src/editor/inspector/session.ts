import type * as vscode from 'vscode';
import { BoxText } from '../../core/inspect/box-text';
import type { Draft } from '../../core/inspect/edit/draft';
import type { Edit } from '../../core/text/span';
import type { BoxName } from '../../webview/inspector/protocol';
import { PastedTarget } from './pasted-target';
import { targetAtCursor } from './selection';
import type { InspectorTarget } from './target';

/** What the inspector is showing and doing. It outlives the webview, which loses its page whenever it is hidden. */
export class InspectorSession {
  id = 0;
  target: InspectorTarget | undefined = undefined;
  isPinned = false;
  isRevealed = false;
  /** Set while editing. The target then stays as it was when editing began. */
  draft: Draft | undefined = undefined;
  /** Set while comparing: the target is the second URL. */
  first: InspectorTarget | undefined = undefined;
  private base = new BoxText();
  /** The id under which an edit is being written, or last was. */
  private writtenId: number | undefined = undefined;

  /** What the boxes for a pasted URL and its base hold. */
  get boxes(): Record<BoxName, BoxText> {
    return { url: this.pasted?.box ?? new BoxText(), base: this.base };
  }

  private get pasted(): PastedTarget | undefined {
    return this.target instanceof PastedTarget && this.target !== this.first ? this.target : undefined;
  }

  /** The target, if it is still the one that the view had on screen. */
  shown(id: number): InspectorTarget {
    if (id !== this.id || !this.target) throw new Error('Another URL is shown now, so nothing was done.');
    return this.target;
  }

  show(target: InspectorTarget | undefined): void {
    if (!target?.isSameAs(this.target) && target !== this.target) {
      this.id++;
      this.isRevealed = false;
      this.draft = undefined;
    }
    this.isPinned &&= target !== undefined;
    this.target = target;
  }

  /** Follows changes of the text, and the cursor if it has moved. Away from any URL, only one that the cursor brought is put away. */
  refresh(cursor?: { readonly editor: vscode.TextEditor | undefined }): void {
    if (this.draft) return;
    this.first = this.first?.now() ?? this.first;
    const current = this.target?.now();
    const kept = current ?? (this.isPinned || this.first ? this.target : undefined);
    const editor = cursor?.editor;
    // Editing either URL of a comparison, or selecting a part of the one shown, is no request for another.
    const staysWithin = editor && [current, this.first?.now()].some((target) => target?.inDocument?.holds(editor));
    if (!cursor || this.isPinned || staysWithin) return this.show(kept);
    const cameWithCursor = kept?.inDocument !== undefined && !kept.parent;
    this.show((editor && targetAtCursor(editor)) ?? (this.first || !cameWithCursor ? kept : undefined));
  }

  /** Gives whether the change was in a document that holds one of the URLs. */
  track(event: vscode.TextDocumentChangeEvent): boolean {
    return [...new Set([this.target?.inDocument, this.first?.inDocument])].map((target) => target?.track(event)).includes(true);
  }

  /** Shows what the boxes hold, once one or both have changed. */
  fillBoxes(changed: Partial<Record<BoxName, BoxText>>): void {
    const old = this.boxes;
    const { url, base } = { ...old, ...changed };
    const pasted = url.real.trim() === '' ? undefined : new PastedTarget(url, base.real.trim());
    this.base = base;
    if (pasted && url.real === old.url.real && base.real === old.base.real) this.target = pasted;
    else if (pasted ?? this.pasted) this.show(pasted ?? this.first);
  }

  compare(first: InspectorTarget | undefined): void {
    this.first = first;
    this.draft = undefined;
    this.isPinned &&= !first;
  }

  /** A second request under one id, as a double-click sends, does nothing. */
  async apply(id: number, editsOf: (target: InspectorTarget) => readonly Edit[]): Promise<void> {
    if (id === this.writtenId) return;
    const target = this.shown(id);
    const edits = editsOf(target);
    this.writtenId = id;
    try {
      const next = edits.length > 0 ? await target.apply(edits) : target;
      this.draft = undefined;
      this.show(next);
    } finally {
      if (this.id === id) this.writtenId = undefined;
    }
  }
}

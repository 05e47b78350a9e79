import type * as vscode from 'vscode';
import type { Draft } from '../../core/inspect/edit/draft';
import type { Edit } from '../../core/text/span';
import { type DocumentTarget, ScratchTarget, type Target } from './target';

/** What the inspector is showing and doing. It outlives the webview, which loses its page whenever it is hidden. */
export class Session {
  id = 0;
  target: Target | undefined = undefined;
  isPinned = false;
  isRevealed = false;
  /** Set while editing. The target then stays as it was when editing began. */
  draft: Draft | undefined = undefined;
  /** Set while comparing: the target is the second URL. */
  first: Target | undefined = undefined;
  /** The scratch box's. */
  base = '';

  /** The pasted URL that the scratch box stands for. */
  get pasted(): ScratchTarget | undefined {
    const { target } = this;
    return target instanceof ScratchTarget && !target.parent && target !== this.first ? target : undefined;
  }

  /** The target, if it is still the one that the view had on screen. */
  shown(id: number): Target {
    if (id !== this.id || !this.target) throw new Error('Another URL is shown now, so nothing was done.');
    return this.target;
  }

  show(target: Target | undefined): void {
    if (!target?.isSameAs(this.target) && target !== this.target) {
      this.id++;
      this.isRevealed = false;
      this.draft = undefined;
    }
    this.isPinned &&= target !== undefined;
    this.target = target;
  }

  /** `atCursor` is given if the cursor has moved. Away from any URL, only a URL that the cursor brought is put away. */
  refresh(atCursor?: () => DocumentTarget | undefined): void {
    if (this.draft) return;
    const current = this.target?.now();
    if (!atCursor || this.isPinned) this.show(current ?? (this.isPinned || this.first ? this.target : undefined));
    else this.show(atCursor() ?? (this.first || this.target instanceof ScratchTarget ? (current ?? this.target) : undefined));
  }

  /** Gives whether the change was in a document that holds one of the URLs. */
  track(event: vscode.TextDocumentChangeEvent): boolean {
    return [...new Set([this.target?.inDocument, this.first?.inDocument])].map((target) => target?.track(event)).includes(true);
  }

  paste(text = this.pasted?.text ?? '', base = this.base): void {
    this.base = base.trim();
    if (text.trim() !== '') this.show(new ScratchTarget(text.trim(), this.base));
    else if (this.pasted) this.show(this.first);
  }

  compare(first: Target | undefined): void {
    this.first = first;
    this.draft = undefined;
    this.isPinned &&= !first;
  }

  async apply(target: Target, edits: readonly Edit[]): Promise<void> {
    const next = edits.length > 0 ? await target.apply(edits) : target;
    if (!next) return;
    this.draft = undefined;
    this.show(next);
  }
}

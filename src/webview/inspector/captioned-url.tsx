import type { ComponentChildren, JSX } from 'preact';
import type { UrlPart } from '../../core/inspect/details/types';
import { ColouredUrl } from '../shared/coloured-url';

export function CaptionedUrl({ parts, children }: { parts: readonly UrlPart[]; children: ComponentChildren }): JSX.Element {
  return (
    <div class="captioned">
      <p class="caption muted">{children}</p>
      <ColouredUrl parts={parts} />
    </div>
  );
}

// What only the page needs to know of the user's choices. It is saved with the host's part, and holds no URL either.
import { useState } from 'preact/hooks';
import { savedState } from '../shared/client';

interface PageLayout {
  readonly tab?: string;
  /** Ids of fields. */
  readonly countBy?: string;
  readonly columns?: readonly string[];
}

let saved = (savedState.get() ?? {}) as { readonly layout?: PageLayout; readonly isPartial?: boolean };

/** Whether the page has come back without a part of its filter. */
export const wasPartial = saved.isPartial ?? false;

export function save(state: object, layout = saved.layout): void {
  saved = { ...state, layout };
  savedState.set(saved);
}

export function useLayout<Key extends keyof PageLayout>(key: Key): [PageLayout[Key], (value: PageLayout[Key]) => void] {
  const [value, setValue] = useState(saved.layout?.[key]);
  const change = (next: PageLayout[Key]): void => {
    save(saved, { ...saved.layout, [key]: next });
    setValue(() => next);
  };
  return [value, change];
}

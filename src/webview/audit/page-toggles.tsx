import type { JSX } from 'preact';
import { PAGE_ASPECTS, type PageAspect } from '../../core/vocabulary/page-aspects';
import { host, useView } from './host';

/** What two URLs may differ in and still be one page. */
export function PageToggles(): JSX.Element {
  const { page } = useView().choices;
  return (
    <div class="toggles" role="group" aria-label="Ignore differences in">
      <span class="muted">Ignore:</span>
      {(Object.keys(PAGE_ASPECTS) as PageAspect[]).map((aspect) => (
        <label>
          <input
            type="checkbox"
            checked={page[aspect]}
            onChange={() => host.send('choose', { page: { ...page, [aspect]: !page[aspect] } })}
          />
          {PAGE_ASPECTS[aspect]}
        </label>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { visible } from '../../core/text/visible';
import { IconButton } from '../shared/controls';
import { Details } from '../shared/details';
import { useAnswer } from '../shared/use-answer';
import { host, useView } from './host';

export function SelectedUrl({ row }: { row: number | undefined }): JSX.Element {
  const { revision } = useView();
  const [revealedRow, setRevealedRow] = useState<number>();
  const reveal = revealedRow === row;
  const answer = useAnswer(
    async () => (row === undefined ? undefined : host.request('details', { revision, row, reveal })),
    [revision, row, reveal],
  );
  if (row === undefined || !answer) return <p class="muted">Select a row in the table to see its parts and findings.</p>;
  const { place, details } = answer;
  return (
    <div class="selected-url">
      <div class="title">
        <button
          type="button"
          class="link"
          title="Go to the source"
          onClick={() => host.send('reveal', { revision, side: 'a', row, focus: true })}
        >
          {visible(place)}
        </button>
        {details?.hasSecrets && (
          <IconButton
            icon={reveal ? 'eye-closed' : 'eye'}
            label="Reveal secrets"
            pressed={reveal}
            onClick={() => setRevealedRow(reveal ? undefined : row)}
          />
        )}
      </div>
      {details ? <Details details={details} /> : <p class="title">This entry of the list holds no URL.</p>}
    </div>
  );
}

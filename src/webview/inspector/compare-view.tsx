import type { JSX } from 'preact';
import type { MarkedText, UrlComparison } from '../../core/inspect/compare';
import type { Sameness } from '../../core/url/sameness';
import type { UrlPart } from '../../core/inspect/details/types';
import { visible } from '../../core/text/visible';
import { Icon, Literal, Section } from '../shared/controls';
import { CaptionedUrl } from './captioned-url';
import type { Comparing, ShownUrl } from './protocol';

const VERDICTS: Readonly<Record<Sameness, { icon: string; title: string; meaning: string }>> = {
  identical: { icon: 'pass', title: 'Identical', meaning: 'They match character for character.' },
  equivalent: {
    icon: 'info',
    title: 'Equivalent',
    meaning: 'They are spelled differently but read alike. A check that compares text, as for a redirect_uri, still fails.',
  },
  'same page': {
    icon: 'warning',
    title: 'Same page',
    meaning: 'They differ only in letter case, trailing slash, www. or fragment. A server may still tell them apart.',
  },
  different: { icon: 'error', title: 'Different', meaning: '' },
};

function Marked({ name, side }: { name: 'A' | 'B'; side: MarkedText | undefined }): JSX.Element {
  const { text, marks } = side ?? { text: '', marks: [] };
  const plainBefore = (index: number): string => visible(text.slice(marks[index - 1]?.end ?? 0, marks[index]?.start));
  return (
    <div class={`side side-${name}`}>
      <span class="muted">{name}</span>
      {text === '' ? (
        <span class="note">{side ? 'empty' : 'absent'}</span>
      ) : (
        <bdi class="literal" dir="ltr">
          {marks.map(({ start, end }, index) => (
            <>
              {plainBefore(index)}
              <mark>{visible(text.slice(start, end))}</mark>
            </>
          ))}
          {plainBefore(marks.length)}
        </bdi>
      )}
    </div>
  );
}

function VerdictLine({ verdict }: { verdict: Sameness }): JSX.Element {
  const { icon, title, meaning } = VERDICTS[verdict];
  return (
    <div class={`verdict notice level-${icon}`}>
      <Icon name={icon} />
      <div>
        <strong>{title}.</strong> {meaning}
      </div>
    </div>
  );
}

function Differences({ differences, same }: UrlComparison): JSX.Element {
  return (
    <Section title="Differences" count={differences.length}>
      {differences.map(({ place, a, b, note }) => (
        <div>
          <h3>{visible(place.join(' › '))}</h3>
          <Marked name="A" side={a} />
          <Marked name="B" side={b} />
          {note && <p class="note">{note}</p>}
        </div>
      ))}
      {same.length > 0 && (
        <p class="alike muted">
          Alike:
          {same.map((name, index) => (
            <Literal text={index < same.length - 1 ? `${name},` : name} />
          ))}
        </p>
      )}
    </Section>
  );
}

function Compared({ name, label, parts }: { name: string; label: string; parts: readonly UrlPart[] }): JSX.Element {
  return (
    <CaptionedUrl parts={parts}>
      <strong>{name}</strong> · {visible(label)}
    </CaptionedUrl>
  );
}

export function CompareView({ comparing: { first, comparison }, second }: { comparing: Comparing; second: ShownUrl }): JSX.Element {
  return (
    <>
      <div role="status">
        {comparison ? (
          <VerdictLine verdict={comparison.verdict} />
        ) : (
          <p class="verdict">Now put the cursor on another URL, or paste one above.</p>
        )}
      </div>
      <Compared name="A" {...first} />
      {comparison && <Compared name="B" label={second.label} parts={second.details.parts} />}
      {comparison && comparison.differences.length > 0 && <Differences {...comparison} />}
    </>
  );
}

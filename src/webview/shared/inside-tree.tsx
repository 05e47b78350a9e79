import type { ComponentChildren, JSX } from 'preact';
import type { Field, Inside } from '../../core/inspect/types';
import { Literal } from './controls';

/** Deeper levels of a large value begin closed. */
const OPEN_LEVELS = 3;

/** A value that its fields spell out is not shown twice. */
export function Fields({ fields, level = 0 }: { fields: readonly Field[]; level?: number }): JSX.Element {
  return (
    <ul class="fields">
      {fields.map(({ name, value, inside }) => (
        <li>
          <span class="field-name"><Literal text={name} /></span>{' '}
          {(inside?.kind === 'url' || !inside?.fields.length) && <Literal text={value} />}
          {inside && <InsideTree inside={inside} level={level + 1} />}
        </li>
      ))}
    </ul>
  );
}

export function InsideTree({ inside, level = 0, children }: { inside: Inside; level?: number; children?: ComponentChildren }): JSX.Element {
  const { kind, label, text, fields } = inside;
  if (fields.length === 0) return <div class="inside"><span class="tag">{label}</span> <Literal text={text} /></div>;
  const isWrapped = kind === 'base64' || kind === 'encoded';
  return (
    <details class="inside" open={level < OPEN_LEVELS}>
      <summary><span class="tag">{label}</span></summary>
      <div class="inside-body">
        {isWrapped && <Literal text={text} />}
        <Fields fields={fields} level={level} />
        {children}
      </div>
    </details>
  );
}

import { maskedTextOf } from '../../secrets';
import { visible } from '../../text/visible';
import { holderAt, placeOf } from '../rows';
import type { Selection } from '../selection';
import { each } from '../store/slices';
import { draining } from './chunks';

/** One masked URL a line, with its captures after tabs. An unreadable entry comes with its place. It returns how many were masked. */
export function* maskedLines({ audit, order, searcher, captures, audience }: Selection): Generator<string, number, void> {
  const lines: string[] = [];
  let masked = 0;
  const write = (row: number): void => {
    const holder = holderAt(audit.table, row);
    const text = maskedTextOf(holder, audience);
    const captured = typeof holder === 'string' ? [] : (searcher?.capturesOf(holder) ?? []);
    const cells = captures.map((name) => captured.find(({ key }) => key === name)).map((capture) => (capture ? text.text(capture) : ''));
    const { source, line } = placeOf(audit, row);
    const place = typeof holder === 'string' ? `${audit.sources[source].name}:${line}: ` : '';
    lines.push(`${[place + text.whole, ...cells].map(visible).join('\t')}\n`);
    if (text.secrets.length > 0) masked++;
  };
  yield* draining(each(order, write), lines);
  return masked;
}

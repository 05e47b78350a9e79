import { hasSecret } from '../../secrets';
import type { ComparisonFormat } from '../../vocabulary/audit-formats';
import type { Audit } from '../audit';
import type { AuditComparison } from '../join/comparison';
import { holderAt, placeOf } from '../rows';
import { each } from '../store/slices';
import { type Chunks, draining } from './chunks';
import { BYTE_ORDER_MARK, csvLine } from './csv';
import { listLine } from './data';
import { toJson } from './json';

function sideOf(audit: Audit, row: number | undefined): { url: string; file: string; line: number } | null {
  if (row === undefined) return null;
  const { source, line } = placeOf(audit, row);
  return { url: audit.textAt(row), file: audit.sources[source].name, line };
}

/** `selected` is from `comparison.select`. A list gives A's spelling where there is one. */
export function* exportComparison(comparison: AuditComparison, selected: Uint32Array, format: ComparisonFormat): Chunks {
  if (format === 'csv')
    yield BYTE_ORDER_MARK + csvLine(['outcome', 'url A', 'url B', 'differences', 'file A', 'line A', 'file B', 'line B']);
  const lines: string[] = [];
  let withSecrets = 0;
  const holdsSecret = ({ table }: Audit, row: number | undefined): boolean => row !== undefined && hasSecret(holderAt(table, row));
  const write = (index: number): void => {
    const { outcome, differences, ...rows } = comparison.match(index);
    const a = sideOf(comparison.a, rows.a);
    const b = sideOf(comparison.b, rows.b);
    if (holdsSecret(comparison.a, rows.a) || (outcome !== 'both' && holdsSecret(comparison.b, rows.b))) withSecrets++;
    if (format === 'jsonl') lines.push(toJson({ outcome, a, b, differences }));
    else if (format === 'list') lines.push(listLine((a ?? b)?.url ?? ''));
    else
      lines.push(csvLine([outcome, a?.url, b?.url, differences.join(' '), a?.file, a?.line, b?.file, b?.line].map((cell) => cell ?? '')));
  };
  yield* draining(each(selected, write), lines);
  return { rows: selected.length, withSecrets, leftOut: 0 };
}

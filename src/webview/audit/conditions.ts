import type { FieldInfo } from '../../core/audit';
import type { Condition } from '../../core/vocabulary/audit-query';
import type { Chip } from './protocol';

const SIGNS = { '=': ':', '>': ' >', '>=': ' ≥', '<': ' <', '<=': ' ≤' } as const;

/** For a condition that was typed or comes with a question, and so has no count's label. */
export function chipOf(condition: Condition, fields: readonly FieldInfo[]): Chip {
  const { field, op = '=', value } = condition;
  return { label: `${fields.find(({ id }) => id === field)?.title ?? field}${SIGNS[op]} ${value || '(none)'}`, condition };
}

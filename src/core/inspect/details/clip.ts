import { LIMITS } from '../../limits';
import { counted } from '../../text/words';

/** Shortens a text that is too long for a view, and says by how much. */
export function clip(text: string): string {
  const excess = text.length - LIMITS.detailText;
  return excess > 0 ? `${text.slice(0, LIMITS.detailText).toWellFormed()}… (${counted(excess, 'more character')})` : text;
}

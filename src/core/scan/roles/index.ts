import type { Role } from '../../vocabulary/role';
import type { Language } from '../dialects';
import type { FoundUrl } from '../syntax';
import { IDENTIFIERS } from './identifiers';
import { PATTERNS } from './patterns';
import { PREFIXES } from './prefixes';
import type { RoleCase, Sighting } from './role-case';
import { BRACES, TEMPLATES } from './templates';

export { isConcatenated } from './prefixes';

/** The first role with a case that applies is the URL's. */
export const ROLE_CASES: readonly (readonly [Role, readonly RoleCase[]])[] = [
  ['pattern', PATTERNS],
  ['template', TEMPLATES],
  ['prefix', PREFIXES],
  ['identifier', IDENTIFIERS],
];

/** A password may hold anything, even `#` and `/`. One that is a placeholder, or is escaped for a format string, is not matched. */
const PASSWORD = /(?<=^[^/]{0,64}\/\/[^/?#:@]{0,200}:)(?![$<%{]|[^@]{0,200}%%[\dA-Fa-f]{2}|(?:port|PORT|\d+)\/)[^@{]{1,200}(?=@[\w[${<])/;

export const sightingOf = (text: string, found: FoundUrl, language: Language): Sighting => ({
  text,
  found,
  language,
  value: found.value.includes('@') ? found.value.replace(PASSWORD, '') : found.value,
});

export function roleOf(text: string, found: FoundUrl, language: Language = 'prose'): Role | undefined {
  const { kind, value } = found;
  // An entry of a list is a URL that somebody really uses, however odd it looks.
  if (kind === 'entry' || kind === 'schemeless' || kind === 'target')
    return value.includes('{') && BRACES.test(value) ? 'template' : undefined;
  const sighting = sightingOf(text, found, language);
  return ROLE_CASES.find(([, cases]) => cases.some(({ test }) => test(sighting)))?.[0];
}

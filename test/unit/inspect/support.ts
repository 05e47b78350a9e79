import { describeUrl } from '../../../src/core/inspect/details';
import { parseLoose } from '../../../src/core/url/loose';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../../src/core/rules/linter';

export const linter = new Linter(DEFAULT_RULE_SETTINGS);
export const subjectOf = (text) => ({ url: parseLoose(text), role: undefined });
export const detailsOf = (text, reveal = false) => describeUrl(subjectOf(text), linter, { reveal });
export const base64 = (text) => Buffer.from(text).toString('base64url');
export const jwt = (claims) => `${base64('{"alg":"HS256","typ":"JWT"}')}.${base64(JSON.stringify(claims))}.c2lnbmF0dXJl`;
export const valuesOf = (fields) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

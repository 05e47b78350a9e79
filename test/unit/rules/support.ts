import { Veil } from '../../../src/core/inspect/veil';
import { secretSpans } from '../../../src/core/rules/secrets';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../../src/core/rules/linter';
import { applyEdits } from '../../../src/core/span';
import { ParsedUrl } from '../../../src/core/url/parsed-url';

export const linterWith = (settings) => new Linter({ ...DEFAULT_RULE_SETTINGS, ...settings });
export const linter = linterWith({});

/** In the form that the finder would give it. */
export function urlOf(text) {
  const hasScheme = /^(?:[\w+.-]+:\/|mailto:)/i.test(text);
  const form = text.startsWith('jdbc:') ? 'jdbc' : text.startsWith('/') ? 'target' : hasScheme ? 'standard' : 'schemeless';
  return new ParsedUrl(text, undefined, form);
}

export const subjectOf = (text, role = undefined) => ({ url: urlOf(text), role });
export const unmark = (marked) => marked.replace(/[«»]/g, '');
export const mark = (text, spans) =>
  applyEdits(
    text,
    spans.map(({ start, end }) => ({ start, end, text: `«${text.slice(start, end)}»` })),
  );
export const idsOf = (text, role = undefined, quietest = 'note') =>
  linter.findings(subjectOf(text, role), quietest).map(({ rule }) => rule.id);
export const normalize = (text, using = linter) => applyEdits(text, using.safeEdits(subjectOf(text)));

export const maskSecrets = (url) => new Veil(url.input, secretSpans(url)).whole;

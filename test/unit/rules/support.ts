import { masked } from '../../../src/core/secrets';
import { DEFAULT_RULE_SETTINGS, Linter } from '../../../src/core/rules/linter';
import { applyEdits } from '../../../src/core/text/span';
import { parseLoose } from '../../../src/core/url/loose';

export const linterWith = (settings) => new Linter({ ...DEFAULT_RULE_SETTINGS, ...settings });
export const linter = linterWith({});

export const urlOf = (text) => parseLoose(text);

export const subjectOf = (text, role = undefined) => ({ url: urlOf(text), role, isListed: true });
export const unmark = (marked) => marked.replace(/[«»]/g, '');
export const mark = (text, spans) =>
  applyEdits(
    text,
    spans.map(({ start, end }) => ({ start, end, text: `«${text.slice(start, end)}»` })),
  );
export const idsOf = (text, role = undefined, quietest = 'note') =>
  linter.findings(subjectOf(text, role), quietest).map(({ rule }) => rule.id);
export const normalize = (text, using = linter) => applyEdits(text, using.safeEdits(subjectOf(text)));

export const maskSecrets = (url) => masked(url, 'screen');

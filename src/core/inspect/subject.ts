import type { Subject } from '../rules/rule';
import { codeSpans } from '../text/placeholders';
import { beginsWithVariable } from '../url/loose';
import type { ParsedUrl } from '../url/parsed-url';

/** A URL in no file, such as a pasted one. Only its own text can show that it is a template. */
export const standaloneSubject = (url: ParsedUrl): Subject => ({
  url,
  role: beginsWithVariable(url) || codeSpans(url.input).length > 0 ? 'template' : undefined,
});

// The one finder of secrets. docs/secrets.md says what counts as one.
import { type Span, union } from '../text/span';
import type { ParsedUrl } from '../url/parsed-url';
import { secretSpans as recognizedInUrl, secretSpansInText as recognizedInText } from './find';
import { MaskedText } from './masked-text';
import { possibleSecrets } from './possible';
import { isSecretPair } from './values';

export { MASK } from './find';
export { MaskedText } from './masked-text';
export { isSigned, signedExpiry } from './signed';

/** A `screen` shows the user's own file and masks recognized secrets. What is `shared` travels, and masks possible ones too. */
export type Audience = 'screen' | 'shared';

/** A URL, or any text. A text may have a name that speaks for it, such as its column's header or its key. */
export type SecretHolder = ParsedUrl | string | { readonly name: string; readonly value: string };

const textOf = (holder: SecretHolder): string => (typeof holder === 'string' ? holder : 'input' in holder ? holder.input : holder.value);

function recognizedSecrets(holder: SecretHolder): Span[] {
  if (typeof holder === 'string') return recognizedInText(holder);
  if ('input' in holder) return recognizedInUrl(holder);
  return isSecretPair(holder.name, holder.value) ? [{ start: 0, end: holder.value.length }] : recognizedInText(holder.value);
}

/** What is masked for the audience, in order, neither touching nor overlapping. */
export function secretSpans(holder: SecretHolder, audience: Audience = 'screen'): Span[] {
  const recognized = recognizedSecrets(holder);
  const possible = audience === 'shared' ? possibleSecrets(textOf(holder)) : [];
  return possible.length === 0 ? recognized : union([...recognized, ...possible]);
}

/** Whether it holds a recognized secret, which the rules report and an exact copy or export gives notice of. */
export const hasSecret = (holder: SecretHolder): boolean => recognizedSecrets(holder).length > 0;

/** For cutting masked parts out of it. */
export const maskedTextOf = (holder: SecretHolder, audience: Audience): MaskedText =>
  new MaskedText(textOf(holder), secretSpans(holder, audience));

export function masked(holder: SecretHolder, audience: Audience): string {
  const secrets = secretSpans(holder, audience);
  return secrets.length === 0 ? textOf(holder) : new MaskedText(textOf(holder), secrets).whole;
}

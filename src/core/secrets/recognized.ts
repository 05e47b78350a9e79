// Runs every detector on a text, and on each layer of encoding inside it.
import { LIMITS } from '../limits';
import type { Span } from '../text/span';
import { Trait, traitsOfRange } from '../url/traits';
import { credentialsInText } from './credentials';
import { base64Layers, defendedLayers, escapedLayers, type Layer } from './layers';
import { secretsAfterColon, secretsAfterEquals, secretsInJson } from './pairs';
import { secretsInFixedPlaces, tokensAfterPurpose } from './places';
import { bearerTokens, knownTokens } from './shapes';

/** `find` finds nothing in a text that has none of the traits in `needs`. */
interface GatedSearch<Found> {
  readonly needs: number;
  readonly find: (text: string) => Found[];
}

const DETECTORS: readonly GatedSearch<Span>[] = [
  { needs: Trait.At, find: credentialsInText },
  { needs: Trait.Equals, find: secretsAfterEquals },
  { needs: Trait.Illegal | Trait.Apostrophe, find: secretsInJson },
  { needs: Trait.Colon, find: secretsAfterColon },
  { needs: Trait.Upper, find: bearerTokens },
  { needs: Trait.Slash, find: secretsInFixedPlaces },
  { needs: Trait.Slash, find: tokensAfterPurpose },
];
const ENCODINGS: readonly GatedSearch<Layer>[] = [
  { needs: Trait.Percent | Trait.Backslash, find: escapedLayers },
  { needs: Trait.Underscore, find: defendedLayers },
  { needs: Trait.Upper, find: base64Layers },
];

/** The colon of a web URL's scheme follows no key. */
const traitsOf = (text: string): number => traitsOfRange(text, /^https?:/.exec(text)?.[0].length ?? 0, text.length);

/** In no order, and they may overlap. What is not searched, being too deep or after more secrets than a view shows, counts as one. */
export function recognizedInText(text: string, traits = traitsOf(text), depth = 0): Span[] {
  const spans = knownTokens(text);
  for (const { needs, find } of DETECTORS) {
    if ((traits & needs) !== 0) for (const span of find(text)) spans.push(span);
  }
  for (const { needs, find } of ENCODINGS) {
    if ((traits & needs) === 0) continue;
    for (const layer of find(text)) {
      const { decoded } = layer;
      if (spans.length > LIMITS.detailRows) {
        spans.push({ start: layer.sourceOf({ start: 0, end: 0 }).start, end: text.length });
        break;
      }
      const inside = depth < LIMITS.nesting ? recognizedInText(decoded, traitsOf(decoded), depth + 1) : [{ start: 0, end: decoded.length }];
      for (const span of inside) spans.push(layer.sourceOf(span));
    }
  }
  return spans;
}

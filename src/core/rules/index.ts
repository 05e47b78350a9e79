import { backslash } from './catalog/backslash';
import { badEscape } from './catalog/bad-escape';
import { blankValue } from './catalog/blank-value';
import { commaInHost } from './catalog/comma-in-host';
import { credentials } from './catalog/credentials';
import { defaultPort } from './catalog/default-port';
import { dotSegment } from './catalog/dot-segment';
import { doubleEncoding } from './catalog/double-encoding';
import { encodedSlash } from './catalog/encoded-slash';
import { escapedAmpersand } from './catalog/escaped-ampersand';
import { expiredLink } from './catalog/expired-link';
import { exposedToken } from './catalog/exposed-token';
import { fragmentParameters } from './catalog/fragment-parameters';
import { illegalCharacter } from './catalog/illegal-character';
import { internalSearch } from './catalog/internal-search';
import { internationalHost } from './catalog/international-host';
import { invalidUrl } from './catalog/invalid-url';
import { invisibleCharacter } from './catalog/invisible-character';
import { longUrl } from './catalog/long-url';
import { lookAlikeHost } from './catalog/look-alike-host';
import { lowercaseEscape } from './catalog/lowercase-escape';
import { manyParameters } from './catalog/many-parameters';
import { missingScheme } from './catalog/missing-scheme';
import { misspeltScheme } from './catalog/misspelt-scheme';
import { multipleSlashes } from './catalog/multiple-slashes';
import { needlessEscape } from './catalog/needless-escape';
import { nonAscii } from './catalog/non-ascii';
import { obfuscatedIp } from './catalog/obfuscated-ip';
import { plainHttp } from './catalog/plain-http';
import { repeatedKey } from './catalog/repeated-key';
import { repeatedSegment } from './catalog/repeated-segment';
import { schemeSlashes } from './catalog/scheme-slashes';
import { secondQuestionMark } from './catalog/second-question-mark';
import { sessionId } from './catalog/session-id';
import { space } from './catalog/space';
import { trackingParameter } from './catalog/tracking-parameter';
import { underscore } from './catalog/underscore';
import { unescapedPassword } from './catalog/unescaped-password';
import { uppercaseHost } from './catalog/uppercase-host';
import { uppercasePath } from './catalog/uppercase-path';
import { uppercaseScheme } from './catalog/uppercase-scheme';
import { FILE_RULES, type RuleDescription } from '../vocabulary/file-rules';
import type { Rule } from './rule';

export const RULES: readonly Rule[] = [
  // Broken or deceptive
  invalidUrl,
  missingScheme,
  misspeltScheme,
  schemeSlashes,
  commaInHost,
  secondQuestionMark,
  escapedAmpersand,
  expiredLink,
  unescapedPassword,
  badEscape,
  backslash,
  invisibleCharacter,
  lookAlikeHost,
  // Safe normalizations, and tracking
  uppercaseScheme,
  uppercaseHost,
  defaultPort,
  dotSegment,
  needlessEscape,
  lowercaseEscape,
  trackingParameter,
  // Worth knowing
  plainHttp,
  credentials,
  exposedToken,
  illegalCharacter,
  encodedSlash,
  doubleEncoding,
  repeatedKey,
  blankValue,
  fragmentParameters,
  internationalHost,
  obfuscatedIp,
  // For search engines
  uppercasePath,
  underscore,
  space,
  nonAscii,
  multipleSlashes,
  repeatedSegment,
  longUrl,
  manyParameters,
  sessionId,
  internalSearch,
];

/** Every rule that a user can meet and set. */
export const RULE_DESCRIPTIONS: readonly RuleDescription[] = [...RULES, ...FILE_RULES];

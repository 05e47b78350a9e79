import { defaultPort } from './catalog/default-port';
import { dotSegment } from './catalog/dot-segment';
import { invalidUrl } from './catalog/invalid-url';
import { lowercaseEscape } from './catalog/lowercase-escape';
import { missingScheme } from './catalog/missing-scheme';
import { needlessEscape } from './catalog/needless-escape';
import { plainHttp } from './catalog/plain-http';
import { trackingParameter } from './catalog/tracking-parameter';
import { unescapedPassword } from './catalog/unescaped-password';
import { uppercaseHost } from './catalog/uppercase-host';
import { uppercaseScheme } from './catalog/uppercase-scheme';
import type { Rule } from './rule';

export const RULES: readonly Rule[] = [
  // Broken or deceptive
  invalidUrl, missingScheme, unescapedPassword,
  // Safe normalizations, and tracking
  uppercaseScheme, uppercaseHost, defaultPort, dotSegment, needlessEscape, lowercaseEscape, trackingParameter,
  // Worth knowing
  plainHttp,
];

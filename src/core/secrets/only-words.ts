import { matchesAt } from '../text/sticky';
import { FIXED_PLACE } from './places';
import { KNOWN_TOKEN } from './shapes';

/** Too short to look generated, and the start of no vendor's token. */
const WORD = String.raw`(?!${KNOWN_TOKEN.source})[a-z\d]{1,11}`;
const SEPARATOR = String.raw`(?:[-._+?&=]|(?!${FIXED_PLACE.source})/)`;
const ONLY_WORDS = new RegExp(`(?:https?:/)?(?=/)(?:${SEPARATOR}${WORD}){0,64}/?$`, 'y');

/** Whether a web URL or a path is only short lower-case words and numbers, as most are. Nothing but a key can mark a secret in it. */
export const isOnlyWords = (text: string): boolean => matchesAt(ONLY_WORDS, text, 0);

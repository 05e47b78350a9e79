import { matchesAt } from '../text/sticky';
import { PLAIN_PLACE_WORD } from './places';
import { KNOWN_TOKEN } from './shapes';

/** Too short to look generated, and the start of no vendor's token or place. */
const WORD = String.raw`(?!${KNOWN_TOKEN.source}|${PLAIN_PLACE_WORD})[a-z\d]{1,11}`;
const ONLY_WORDS = new RegExp(`(?:https?:/)?(?=/)(?:(?:[-._+?&=]|/\\??)${WORD}){0,64}/?$`, 'y');

/** Whether a web URL or a path is only short lower-case words and numbers, as most are. Nothing but a key can mark a secret in it. */
export const isOnlyWords = (text: string): boolean => matchesAt(ONLY_WORDS, text, 0);

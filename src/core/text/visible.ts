import { codePointName } from './char';

/** Controls, bidi and format marks, every space but the plain one, what renders as nothing, and broken surrogates. */
const UNSEEN = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Text that shows all that it holds and cannot steer a terminal or reorder its neighbours: a zero-width space becomes `⟨U+200B⟩`. */
export const visible = (text: string): string => text.replace(UNSEEN, (character) => `⟨${codePointName(character)}⟩`);

export interface Surroundings {
  /** The character before the URL. */
  readonly before: string;
  /** The URL's body up to the character in question. */
  readonly soFar: string;
  readonly after: string;
}

/** Invisible characters stay, so that a rule can point at them. */
const WORD_PART = /^[\p{L}\p{M}\p{N}\p{Cf}]/u;
/** Punctuation that titles have between their words. */
const JOINER = /^[’–‐‑·・〜～־׳״]/;
const SYMBOL = /^[\p{So}\p{Sc}]/u;
/** Scripts whose sentences go on straight after a URL, with no space. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const PARTICLE_SCRIPT = /^[\p{sc=Hiragana}\p{sc=Hangul}]/u;
const JAPANESE_PARTICLE = /^(?:[はがにでとのへも]|から|より|まで)/;

/** Whether a character beyond ASCII is still part of a URL in prose. */
export function continuesInUnicode(character: string, surroundings: Surroundings): boolean {
  const { soFar, after } = surroundings;
  if (UNSPACED.test(character)) return !resumesSentence(character, surroundings);
  if (WORD_PART.test(character)) return true;
  if (JOINER.test(character)) return soFar.includes('/') && WORD_PART.test(after);
  return SYMBOL.test(character) && (/[/=\u0080-\uffff]/.test(soFar.slice(-1)) || soFar === '' || /^\.[a-z]/.test(after));
}

function resumesSentence(character: string, { before, soFar, after }: Surroundings): boolean {
  const last = soFar.slice(-1);
  if (character === 'を') return true;
  if (last >= '\x80' || last === '') return false;
  const isInRunningText = before >= '\x80';
  const isTitle = /\/wiki\/|\/item\//.test(soFar);
  if (/[,;:!]/.test(last)) return !isTitle;
  if (!/[a-z0-9]/i.test(last)) return last === '/' && !isTitle && JAPANESE_PARTICLE.test(character + after) && isInRunningText;
  if (!/[/?#]/.test(soFar)) return /[.:]/.test(soFar);
  if (/\.[a-z]{2,5}$/.test(soFar.slice(-6))) return true;
  const isMixedWord = /[^\0-\x7f][^/=]*$/.test(soFar.slice(-64));
  return !isMixedWord && (PARTICLE_SCRIPT.test(character) || (isInRunningText && !isTitle));
}

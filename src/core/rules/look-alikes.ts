// Host labels that imitate others. The policy and its letters are those of Chromium's IDN spoof checker.
import { codePointName } from '../text/char';
import { mixedScripts } from './scripts';

/** For each script, its letters that pass for Latin ones, and the countries whose domains use it. */
const LATIN_LOOK_ALIKES: Readonly<Record<string, readonly [letters: string, countries?: string]>> = {
  Armenian: ['ագզէլհյոսւօՙ', 'am'],
  Bengali: ['০৭'],
  Cyrillic: ['аысԁеԍһіюкјӏорԗԛѕԝхуъьҽпгѵѡ', 'bg by kz ru su ua uz'],
  Devanagari: ['ऽ०ॱ'],
  Ethiopic: ['ሀሠሰስበነተከዐዕዘጠፐꬅ', 'er et'],
  Georgian: ['იოყძხჽჿ', 'ge'],
  Greek: ['αικνρυωηοτ', 'gr'],
  Gujarati: ['ડટ૦૧'],
  Gurmukhi: ['੦੧'],
  Hebrew: ['דוחיןסװײ׳ﬦ', 'il'],
  Kannada: ['ಽ೦೧'],
  Malayalam: ['ടഠധനറ൦'],
  Myanmar: ['ခဂငထပဝ၀၂ၔၜ႐႑႕႖႗', 'mm'],
  Oriya: ['ଠ୦୮'],
  Tamil: ['டப௦'],
  Telugu: ['౦౧'],
  Thai: ['บพเแ๐', 'th'],
};

/** Everyday Russian words that happen to be made of such letters. */
const HONEST_WORDS = new Set(['секс', 'как', 'коса', 'курс', 'парк', 'такий', 'укроп', 'сахарок', 'покраска']);

const JAPANESE = String.raw`\p{scx=Katakana}\p{scx=Hiragana}\p{scx=Han}`;
/** A symbol that is drawn as a slash, or such a stroke of Japanese or Chinese between other scripts' letters. */
const SLASH = String.raw`[\u0338\u2044\u2215\u2571\u27cb\u29f8\u3033]|(?<=[^${JAPANESE}])[ノソゾン丶乀乁丿](?=[^${JAPANESE}])`;

interface Tables {
  readonly slash: RegExp;
  readonly scripts: readonly { readonly name: string; readonly any: RegExp }[];
}

let tables: Tables | undefined;

function imitatesLatin(label: string, topLevel: string, { name, any }: Tables['scripts'][number]): boolean {
  const [lookAlikes, countries = ''] = LATIN_LOOK_ALIKES[name];
  if (!label.match(any)?.every((letter) => lookAlikes.includes(letter))) return false;
  return topLevel.search(any) < 0 && !countries.split(' ').includes(topLevel) && !HONEST_WORDS.has(label);
}

/** How a label deceives, as a sentence about the host. Both arguments are in lower-case Unicode. */
export function imitationIn(label: string, topLevel: string): string | undefined {
  tables ??= {
    slash: new RegExp(SLASH, 'u'),
    scripts: Object.keys(LATIN_LOOK_ALIKES).map((name) => ({ name, any: new RegExp(`\\p{sc=${name}}`, 'gu') })),
  };
  const slash = tables.slash.exec(label)?.[0];
  if (slash) return `The host has a character that looks like a slash (${codePointName(slash)})`;
  const [main, ...others] = mixedScripts(label);
  const odd = others.map(({ name, letters }) => `${name} (${codePointName(letters[0])})`).join(' and ') || 'another script';
  if (main) return `The host mixes ${main.name} letters with ${odd}`;
  const script = tables.scripts.find((script) => imitatesLatin(label, topLevel, script));
  return script && `The host is written in ${script.name} letters that all look like Latin ones`;
}

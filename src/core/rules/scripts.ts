// Mixed-script detection at the "highly restrictive" level: https://www.unicode.org/reports/tr39/#Restriction_Level_Detection

/** Those recommended for identifiers, and others that are known for imitating them. A mix with any further script is found too. */
const SCRIPTS = (
  'Latin Cyrillic Greek Armenian Georgian Hebrew Arabic Thaana Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada ' +
  'Malayalam Sinhala Thai Lao Tibetan Myanmar Khmer Ethiopic Han Hiragana Katakana Bopomofo Hangul Cherokee Coptic Lisu Tifinagh'
).split(' ');

/** Japanese, Chinese and Korean, each of which is also written with Latin letters. */
const WRITING_SYSTEMS = [
  ['Latin', 'Han', 'Hiragana', 'Katakana'],
  ['Latin', 'Han', 'Bopomofo'],
  ['Latin', 'Han', 'Hangul'],
];

interface Script {
  readonly name: string;
  readonly letters: RegExp;
}

let tables: { readonly scripts: Script[]; readonly allowed: RegExp[] } | undefined;

const onlyOf = (scripts: readonly string[]): RegExp =>
  new RegExp(`^[${[...scripts, 'Common', 'Inherited'].map((script) => `\\p{scx=${script}}`).join('')}]*$`, 'u');

/** The scripts of a label that mixes them, the most used first, each with its letters. Empty for any other label. */
export function mixedScripts(label: string): { name: string; letters: string[] }[] {
  tables ??= {
    scripts: SCRIPTS.map((name) => ({ name, letters: new RegExp(`\\p{sc=${name}}`, 'gu') })),
    allowed: [...WRITING_SYSTEMS, ...SCRIPTS.map((script) => [script])].map(onlyOf),
  };
  if (tables.allowed.some((pattern) => pattern.test(label))) return [];
  return tables.scripts
    .map(({ name, letters }) => ({ name, letters: label.match(letters) ?? [] }))
    .filter(({ letters }) => letters.length > 0)
    .sort((a, b) => b.letters.length - a.letters.length);
}

const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt'.split(' ');
const JOINING_LETTER = `[${JOINING_SCRIPTS.map((script) => String.raw`\p{scx=${script}}`).join('')}]`;

/** Where a script or an emoji cannot be spelled without a character that has no glyph. */
const NEEDED = [
  String.raw`(?<=${JOINING_LETTER})[\u200c\u200d]`,
  String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
  String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|(?<=[\d#*])\ufe0f(?=\u20e3)`,
  String.raw`(?<=\p{sc=Han})\p{Variation_Selector}|(?<=\p{sc=Mong})[\u180b-\u180f]|(?<=\p{sc=Mymr})\ufe00`,
  String.raw`(?<=\u{1f3f4})[\u{e0030}-\u{e007a}]{3,7}\u{e007f}`,
];

/** With no glyph, or looking like a plain space. The ideographic space is as plain to its readers as ours. */
export const INVISIBLE_SET = String.raw`\p{Default_Ignorable_Code_Point}\p{Cc}\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u2800\ufff9-\ufffb`;

/** The group holds a run of invisible characters that nothing needs. */
export const INVISIBLE = new RegExp(`${NEEDED.join('|')}|([${INVISIBLE_SET}]+)`, 'gu');

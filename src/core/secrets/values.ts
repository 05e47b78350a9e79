// What makes a value a secret: the key that it stands under, or its own shape.
import { SIGNATURE_KEY } from './signed';

export type KeyKind = 'password' | 'token' | 'doubtful';

const WORD_START = '(?<![a-z\\d])';
const KEY_START = '(?<![\\w.-])';

/** How the keys of each kind end, in any letter case. A doubtful key holds a secret on one site and a word or id on the next. */
const KEY_ENDINGS: Readonly<Record<KeyKind, string>> = {
  password: `(?:password|passwd|passphrase|passcode|secret|pwd)\\d?|password_confirmation|${WORD_START}(?:pass|pw)`,
  token: [
    'token|jwt|assertion|authorization|bearer|samlresponse|(?:code|oauth)_verifier|(?:auth|authorization|device|oob)[-_]?code',
    '(?:api|app|access|secret|private|account|subscription|auth|license|client|master|signing|encryption)[-_.]?key',
    `sess(?:ion)?[-_]?(?:id|key)|aspsessionid[a-z]{8}|oscsid|zenid|${WORD_START}otp`,
    SIGNATURE_KEY,
  ].join('|'),
  doubtful: `${KEY_START}(?:key|code|auth|ticket|sid|session|credentials?|appid|sas|rlkey)`,
};
/** As in `user[password]` and `token[]`. */
const BRACKETS = String.raw`\]?(?:\[\d*\])?`;
const KEY_KINDS = Object.entries(KEY_ENDINGS).map(([kind, ending]) => ({
  kind: kind as KeyKind,
  pattern: new RegExp(`(?:${ending})${BRACKETS}$`, 'i'),
}));
/** The `=` after a key of any kind. It looks back only from each `=`, which makes ordinary text quick to clear. */
export const AFTER_SECRET_KEY = new RegExp(`=(?<=(?:${Object.values(KEY_ENDINGS).join('|')})${BRACKETS} ?=)`, 'gi');

/** A position in a list of results opens nothing. */
const CURSOR_KEY = /(?:page|next|continuation|pagination|sync|skip|delta)[-_]?token$/i;
const SWITCH = /^(?:true|false|yes|no|on|off|null|none|[01])$/i;
const PLACEHOLDER = /^(?:\$\{\w+\}|\{\{ ?[\w.]+ ?\}\}|\{[a-z_]*(?:token|key|secret|password)\}|<[a-z_ -]+>|\*+|•+)$/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Secrets that are known wherever they stand: how each begins, and the rest. */
const TOKENS = [
  ['eyJ', String.raw`(?:(?![_-]eyJ)[\w-]){8,}(?:\.[\w-]*){2,4}`], // JWT, signed or encrypted
  ['gh[pousr]_|npm_|hf_', String.raw`[A-Za-z\d]{30,}`], // GitHub, npm, Hugging Face
  ['github_pat_|glpat-', String.raw`[\w-]{20,}`], // GitHub, GitLab
  ['xox[abeprs]-', String.raw`[\w-]{10,}`], // Slack
  ['[sr]k_(?:live|test)_', String.raw`[A-Za-z\d]{10,}`], // Stripe
  [String.raw`AIza|ya29\.`, String.raw`[\w.-]{30,}`], // Google
];
/** After anything but a letter or digit that is its own, unlike the `0` of `%20`. */
const TOKEN_START = String.raw`(?<!(?<!%\w?)[A-Za-z\d])`;
export const KNOWN_TOKEN = new RegExp(`${TOKEN_START}(?:${TOKENS.map(([start, rest]) => `(?:${start})${rest}`).join('|')})`, 'g');

/** Addresses that hold the credential in a fixed place: how each begins, the way to the secret, and the secret. */
const PLACES = [
  [String.raw`slack\.com`, String.raw`(?::443)?/(?:services/\w+|(?:workflows/\w+|triggers)/\w+)/\w+/`, String.raw`[\w%-]+`],
  ['discord', String.raw`(?:app)?\.com(?::443)?/api/(?:v\d+/)?webhooks/\d+/`, String.raw`[\w%-]+`],
  [String.raw`telegram\.org`, '(?::443)?/(?:file/)?bot', String.raw`\d+(?::|%3A)[\w-]+`],
  ['IncomingWebhook', '/', String.raw`[\w/-]+`], // Microsoft Teams
  [String.raw`zapier\.com`, String.raw`(?::443)?/hooks/catch/\d+/`, String.raw`\w+`],
  [String.raw`ifttt\.com`, String.raw`(?::443)?/trigger/[\w-]+/(?:json/)?with/key/`, String.raw`[\w-]+`],
  ['jdbc:oracle', String.raw`:\w+:[\w$#]+/`, '[^@:]+(?=@)'],
];
export const SECRET_PLACE = new RegExp(PLACES.map(([start, way, secret]) => `${start}${way}(${secret})`).join('|'), 'gi');

/** How JSON and URLs begin in base64. */
const BASE64_START = 'eyJ|aHR0c';
export const BASE64 = new RegExp(String.raw`(?:${BASE64_START})[\w+/-]{12,}={0,2}`, 'g');

const STARTS = [...TOKENS, ...PLACES, [BASE64_START]].map(([start]) => start);
/** One quick pass that spares nearly every URL the three patterns above. */
export const KNOWN_START = new RegExp(`(?:^|[^a-z])(?:${STARTS.join('|')})`, 'i');

/** Whether it reads as generated rather than as a word, number, slug or file name. */
export function looksGenerated(value: string): boolean {
  if (value.length < 12 || /\s|\.[a-z]{2,4}$/.test(value)) return false;
  if (UUID.test(value)) return true;
  const changesOfKind = (word: string): number => word.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0;
  return value.split(/[^A-Za-z\d]+/).some((word) => word.length >= 8 && changesOfKind(word) >= Math.max(4, Math.min(word.length / 4, 8)));
}

export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value);

export const kindOfKey = (key: string): KeyKind | undefined =>
  CURSOR_KEY.test(key) ? undefined : KEY_KINDS.find(({ pattern }) => pattern.test(key))?.kind;

/** Both are decoded. */
export function isSecretPair(key: string, value: string): boolean {
  const kind = kindOfKey(key);
  if (!kind || value === '' || isPlaceholder(value)) return false;
  if (kind === 'doubtful') return looksGenerated(value);
  return !SWITCH.test(value) || /^(?:password|passwd|pwd)$/i.test(key);
}

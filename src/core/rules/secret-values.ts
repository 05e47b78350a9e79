// What makes a value a secret: the key that it stands under, or its own shape.
import { SIGNATURE_KEY } from './signed';

const PASSWORD_KEY = /(?:password|passwd|passphrase|passcode|secret|pwd)\d?$|(?:^|[-_.])(?:pass|pw)$|password_confirmation$/i;
const TOKEN_KEY = new RegExp(
  '(?:token|jwt|assertion|authorization|bearer|samlresponse|(?:code|oauth)_verifier|(?:auth|authorization|device|oob)[-_]?code|' +
    '(?:api|app|access|secret|private|account|subscription|auth|license|client|master|signing|encryption)[-_.]?key|' +
    'sharedaccesssignature|sess(?:ion)?[-_]?(?:id|key)|aspsessionid[a-z]{8}|oscsid|zenid|^otp)$',
  'i',
);
/** A position in a list of results opens nothing. */
const CURSOR_KEY = /(?:page|next|continuation|pagination|sync|skip|delta)[-_]?token$/i;
/** Keys that hold a secret on one site and an ordinary word or id on the next. */
const DOUBTFUL_KEY = /^(?:key|code|auth|ticket|sid|session|credentials?|appid|sas|rlkey)$/i;
const SWITCH = /^(?:true|false|yes|no|on|off|null|none|[01])$/i;
const PLACEHOLDER = /^(?:\$\{\w+\}|\{\{ ?[\w.]+ ?\}\}|\{[a-z_]*(?:token|key|secret|password)\}|<[a-z_ -]+>|\*+|•+)$/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Secrets that are known wherever they stand, each after no letter or digit. */
const TOKEN_SHAPES = [
  String.raw`eyJ[\w-]{8,}(?:\.[\w-]*){2,4}`, // JWT, signed or encrypted
  String.raw`(?:gh[pousr]|npm|hf)_[A-Za-z\d]{30,}|github_pat_\w{20,}|glpat-[\w-]{20,}`, // GitHub, npm, Hugging Face, GitLab
  String.raw`xox[abeprs]-[\w-]{10,}`, // Slack
  String.raw`[sr]k_(?:live|test)_[A-Za-z\d]{10,}`, // Stripe
  String.raw`AIza[\w-]{35}|ya29\.[\w.-]{20,}`, // Google
];
export const KNOWN_TOKEN = new RegExp(String.raw`(?<![A-Za-z\d])(?<!eyJ[\w-]{0,64}[_-])(?:${TOKEN_SHAPES.join('|')})`, 'g');

/** Addresses whose path is the credential. The secret is the group at the end. */
export const WEBHOOK = new RegExp(
  `(?:${[
    String.raw`hooks\.slack\.com/(?:services/\w+/\w+|workflows/\w+/\w+/\w+|triggers/\w+/\w+)/`,
    String.raw`discord(?:app)?\.com/api/(?:v\d+/)?webhooks/\d+/`,
    String.raw`api\.telegram\.org/(?:file/)?bot`,
    String.raw`office\.com/webhook(?:b2)?/[\w@-]+/IncomingWebhook/`,
    String.raw`hooks\.zapier\.com/hooks/catch/\d+/`,
    String.raw`maker\.ifttt\.com/trigger/[\w-]+/(?:json/)?with/key/`,
  ].join('|')})([\\w:%-]+)`,
  'gi',
);

/** Whether it reads as generated rather than as a word, number, slug or file name. */
export function looksGenerated(value: string): boolean {
  if (value.length < 12 || /\s|\.[a-z]{2,4}$/.test(value)) return false;
  if (UUID.test(value)) return true;
  const changesOfKind = (word: string): number => word.match(/\d+|[A-Z]?[a-z]+|[A-Z]+/g)?.length ?? 0;
  return value.split(/[^A-Za-z\d]+/).some((word) => word.length >= 8 && changesOfKind(word) >= Math.max(4, Math.min(word.length / 4, 8)));
}

export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value);

export type KeyKind = 'password' | 'token' | 'doubtful';

export function kindOfKey(key: string): KeyKind | undefined {
  // `user[password]`, `token[]`
  const name = key.endsWith(']') ? (/([^[\]]+)\]?(?:\[\d*\])?$/.exec(key.slice(-64).replace(/\[\d*\]$/, ''))?.[1] ?? key) : key;
  if (PASSWORD_KEY.test(name)) return 'password';
  if (TOKEN_KEY.test(name) || SIGNATURE_KEY.test(name)) return CURSOR_KEY.test(name) ? undefined : 'token';
  return DOUBTFUL_KEY.test(name) ? 'doubtful' : undefined;
}

/** Both are decoded. */
export function isSecretPair(key: string, value: string): boolean {
  const kind = kindOfKey(key);
  if (!kind || value === '' || isPlaceholder(value)) return false;
  if (kind === 'doubtful') return looksGenerated(value);
  return !SWITCH.test(value) || /^(?:password|passwd|pwd)$/i.test(key);
}

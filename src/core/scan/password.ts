import { charAt } from '../text/char';
import { execAt } from '../text/sticky';
import type { Enclosure } from './enclosure';

/** A user, a colon that no port follows, and anything up to an `@` that a host follows. */
const USERINFO = /[^\s:/?#"'`<>()[\]|]{0,100}:(?!\d+(?![\w%])|port\b)([^\r\n\t]{1,200}?(?:@[^\s/?#,"'`]{1,100})?)@(?=[\w[${])/iy;
/** The end of a string, a tag, a link or another URL: the `@` belongs to something later. */
const LEAVES_THE_URL = /["`]|'[\s,;)\]}]|<\/|<br|\]\(|:\/\/|\\[nr]/;
/** `host:${port} …` and `host:path/file …` go on with other words. */
const NO_PASSPHRASE = /^[${%<\s]|\/|\s$/;

/** Where the host begins, if a password comes before it. Brackets, bars and the like end no URL there. Otherwise -1. */
export function passwordEnd(text: string, body: number, { quote, spaces }: Enclosure): number {
  const match = execAt(USERINFO, text, body);
  if (!match) return -1;
  const [userinfo, password] = match;
  if (LEAVES_THE_URL.test(password) || (quote && password.includes(quote))) return -1;
  if (password.includes(' ') && (spaces === 'nowhere' || NO_PASSPHRASE.test(password))) return -1;
  return charAt(text, body + userinfo.length - 2) === '/' ? -1 : body + userinfo.length;
}

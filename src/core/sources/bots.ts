import { isbot } from '../libraries';

const CONTACT = /\+?(?:https?:\/\/|www\.|mailto:)[^\s;)]*|[^\s;(]+@[^\s;)]*/gi;
const VERSION = /\/[^\s;(),]*|[ _-]v?\d+\.[\w.-]*|\bv?\d[\d.]*(?=[\s;)]|$)/g;
const SAYS_SO = /bot(?![a-z])|crawl|spider|slurp|scrap|fetch|preview|^google|google$/i;
/** What agents write to pass for a browser. */
const DISGUISE =
  /^(?:mozilla|applewebkit|khtml|gecko|(?:mobile )?safari|chrom(?:e|ium)|firefox|version|mobile|edg[ea]?|opera|msie|trident|compatible|windows|win64|wow64|x64|x11|linux|ubuntu|macintosh|intel|android|iphone|ipad|cpu|rv:|[a-z]{1,2}(?:-[a-z]{2})?$)(?![a-z-])| Build$/i;

/** The name that an agent claims, such as `Googlebot`, or '' for a browser. isbot says which is which, but gives no names. */
export function botName(agent: string): string {
  // isbot takes Chrome Frame, a plug-in of Internet Explorer, for a bot.
  if (agent === '' || !isbot().isbot(agent.replace('chromeframe', ''))) return '';
  const phrases = agent
    .slice(0, 1000)
    .replace(CONTACT, ';')
    .replace(VERSION, ';')
    .split(/[;(),[\]]|like Gecko| - /)
    .map((phrase) => phrase.replace(/^[\s+:"'-]+|[\s+:"'-]+$/g, ''))
    .filter((phrase) => /[a-z]/i.test(phrase));
  const own = phrases.filter((phrase) => !DISGUISE.test(phrase));
  const afterCompatible = own.find((phrase) => /^compatible$/i.test(phrases[phrases.indexOf(phrase) - 1] ?? ''));
  // A name comes before the words that describe it, and after a browser's device.
  const first = own.find((phrase) => phrase === phrases[0]);
  const site = /https?:\/\/(?:www\.)?([\w.-]+)/i.exec(agent)?.[1];
  return afterCompatible ?? first ?? own.find((phrase) => SAYS_SO.test(phrase)) ?? own.at(-1) ?? site ?? 'Unnamed';
}

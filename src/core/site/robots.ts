// robots.txt by RFC 9309, and as Google's parser reads it where that forgives more.
import { UTF8_ENCODER } from '../files/utf8';
import { LIMITS } from '../limits';
import type { ParsedUrl } from '../url/parsed-url';
import { ENCODE_SETS, percentEncode } from '../url/percent';
import { UserError } from '../user-error';
import { LiteralIndex } from './literal-index';

export interface RobotsRule {
  readonly allows: boolean;
  /** As in "Disallow: /cart". */
  readonly title: string;
  readonly pattern: string;
  /** From 1. */
  readonly line: number;
}

interface Matcher {
  /** An index into `Robots.rules`. */
  readonly rule: number;
  /** The longest pattern comes first, and of two as long, the one that allows. */
  readonly rank: number;
  /** What stands between the wildcards. */
  readonly literals: readonly string[];
  readonly reachesEnd: boolean;
}

export const DEFAULT_AGENT = 'Googlebot';

/** A forgotten colon is forgiven if the line has just two words. */
const FIELD = /^([^:]+):\s*([^]*)|^(\S+)\s+(\S+)$/;
const USER_AGENT = /^user[- ]?agent/i;
const RULE = /^(?:(allow)|disallow|dissallow|dissalow|disalow|diasllow|disallaw)/i;

/** `Googlebot/2.1` names `googlebot`. */
const productOf = (agent: string): string => /^(?:\*(?!\S)|[a-z_-]*)/.exec(agent.trim().toLowerCase())?.[0] ?? '';

/** Google ignores what follows the first 500 KiB. A line that is cut there would be another rule. */
export function partThatIsRead(text: string): string {
  const { read } = UTF8_ENCODER.encodeInto(text, new Uint8Array(LIMITS.robotsLength));
  return read === text.length ? text : text.slice(0, Math.max(0, text.lastIndexOf('\n', read), text.lastIndexOf('\r', read)));
}

/** Each agent's rules. Groups that name the same agent are joined. */
function rulesByAgent(text: string): Map<string, RobotsRule[]> {
  const byAgent = new Map<string, RobotsRule[]>();
  let group = new Set<RobotsRule[]>();
  let hasRules = false;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [key = '', value = ''] = FIELD.exec(line.split('#', 1)[0].trim())?.slice(1).filter(Boolean) ?? [];
    const rule = RULE.exec(key);
    if (rule) {
      hasRules = true;
      const allows = Boolean(rule[1]);
      const title = `${allows ? 'Allow' : 'Disallow'}: ${value}`;
      if (value !== '') for (const rules of group) rules.push({ allows, title, pattern: value, line: index + 1 });
    } else if (USER_AGENT.test(key)) {
      if (hasRules) [group, hasRules] = [new Set(), false];
      const rules = byAgent.get(productOf(value)) ?? [];
      byAgent.set(productOf(value), rules);
      group.add(rules);
    }
  }
  return byAgent;
}

/** An escape is never decoded, so `%62` is not `b`. */
const asSent = (text: string): string =>
  percentEncode(text, ENCODE_SETS.control).replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase());

function matcherOf(written: string, allows: boolean, rule: number): Matcher {
  const pattern = asSent(written);
  const reachesEnd = pattern.endsWith('$');
  const literals = (reachesEnd ? pattern.slice(0, -1) : pattern).split('*');
  // Among equals, the earlier line decides.
  return { rule, rank: -(2 * pattern.length + Number(allows)) + rule / 2 ** 20, literals, reachesEnd };
}

function matches({ literals, reachesEnd }: Matcher, target: string): boolean {
  if (!target.startsWith(literals[0])) return false;
  const last = literals.length - 1;
  let reached = literals[0].length;
  for (let index = 1; index <= last; index++) {
    const start = index === last && reachesEnd ? target.length - literals[index].length : target.indexOf(literals[index], reached);
    if (start < reached || !target.startsWith(literals[index], start)) return false;
    reached = start + literals[index].length;
  }
  return !reachesEnd || reached === target.length;
}

const rankOf = ({ rank }: Matcher): number => rank;

/** What one crawler may fetch. */
export class Robots {
  /** Those that apply to the agent, in the file's order. */
  readonly rules: readonly RobotsRule[];
  private readonly index = new LiteralIndex<Matcher>();

  constructor(text: string, agent = DEFAULT_AGENT) {
    const product = productOf(agent);
    if (product === '') throw new UserError(`Name the crawler as a robots.txt does, as in ${DEFAULT_AGENT}.`);
    const byAgent = rulesByAgent(partThatIsRead(text));
    // Googlebot-Image and its siblings fall back on Googlebot's group.
    this.rules = byAgent.get(product) ?? byAgent.get(product.replace(/^(googlebot)-.*/, '$1')) ?? byAgent.get('*') ?? [];
    for (const [rule, { pattern, allows }] of this.rules.entries()) {
      const folder = allows ? /^(.*\/)index\.htm[^/]*$/.exec(pattern)?.[1] : undefined;
      for (const written of folder ? [pattern, `${folder}$`] : [pattern]) {
        const matcher = matcherOf(written, allows, rule);
        this.index.add(matcher, matcher.literals);
      }
    }
  }

  /** An index into `rules`, or -1 if none matches, and so the URL is allowed. */
  decidingRule({ pathname, query }: ParsedUrl): number {
    const target = query === undefined ? pathname : `${pathname}?${query}`;
    if (target === '/robots.txt') return -1;
    return this.index.first(target.includes('%') ? asSent(target) : target, rankOf, matches)?.rule ?? -1;
  }
}

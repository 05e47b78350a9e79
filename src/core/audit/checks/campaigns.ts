// Campaign links that analytics will count wrongly. Each is judged among the rows at hand.
import { LIMITS } from '../../limits';
import type { Job } from '../../text/job';
import { TRACKING_VENDORS } from '../../url/parameter-classes';
import type { Count, Ranking } from '../answers';
import type { Audit } from '../audit';
import { countOf, labelOf, largestFirst } from '../ranking';
import { presentIn, type RowSet } from '../row-set';
import type { Selection } from '../selection';
import { keep } from '../store/numbers';
import { firstOf } from '../store/sorting';
import { type Check, finding } from './check';

const CAMPAIGN_KEYS = [...TRACKING_VENDORS.keys()].filter((key) => key.startsWith('utm_'));
/** An ad click's own id gives it a source. */
const SOURCE_KEYS = ['utm_source', 'utm_id', 'gclid', 'dclid', 'gbraid', 'wbraid'];

/** Whether `edits` letters added, dropped, changed or swapped make one of the other. */
function isWithin(a: string, b: string, edits: number): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (a === b || edits === 0) return a === b;
  const after = (inA: number, inB: number): boolean => isWithin(a.slice(same + inA), b.slice(same + inB), edits - 1);
  return after(1, 0) || after(0, 1) || after(1, 1) || (a[same] === b[same + 1] && a[same + 1] === b[same] && after(2, 2));
}

/** The key that a misspelt one was meant as. A site's own, such as `utm_adgroup`, is near none. */
export function meantKey(key: string): string | undefined {
  if (CAMPAIGN_KEYS.includes(key) || key.length > 30) return undefined;
  const plain = key
    .trim()
    .toLowerCase()
    .replace(/^\?|^amp;/, '');
  if (!/^(?:u|tm|tum)/.test(plain)) return undefined;
  return CAMPAIGN_KEYS.find((known) => isWithin(plain, known, known.length > 'utm_term'.length ? 2 : known === 'utm_id' ? 0 : 1));
}

/** By the id of a misspelt key, the right one. */
function* misspeltKeys({ parameters: { keys } }: Audit, rows: RowSet): Job<Map<number, string>> {
  yield* rows.fill(keys);
  const meant = new Map<number, string>();
  for (let id = 0; id < keys.values.size; id++) {
    const key = meantKey(keys.values.text(id));
    if (key) meant.set(id, key);
  }
  return meant;
}

/** By the id of a value, that of its commonest spelling, if that is another. */
function* rarerSpellings({ parameters }: Audit, rows: RowSet): Job<Map<number, number>> {
  const { values } = parameters.all;
  yield* rows.fill(parameters.all);
  const keys = new Set(CAMPAIGN_KEYS.map((key) => parameters.keys.values.find(key)).filter((id) => id >= 0));
  if (keys.size === 0) return new Map();
  const tally = yield* rows.tally(parameters.all);
  const ids = keep(presentIn(tally), (id) => keys.has(values.scope(id)));
  const folded = values.texts(ids).map((text, place) => `${values.scope(ids[place])} ${text.toLowerCase()}`);
  const commonest = new Map<string, number>();
  ids.forEach(
    (id, place) => tally.counts[id] > (tally.counts[commonest.get(folded[place]) ?? -1] ?? 0) && commonest.set(folded[place], id),
  );
  return new Map(Array.from(ids, (id, place) => [id, commonest.get(folded[place]) ?? id] as const).filter(([id, usual]) => id !== usual));
}

export const CAMPAIGN_CHECKS: readonly Check[] = [
  finding({
    id: 'campaign-case',
    title: 'Campaign value in two letter cases',
    level: 'information',
    explanation: 'Analytics counts Email and email as two values, which splits one campaign over several rows.',
    advice: 'Write every campaign value in lower case.',
    *narrow(audit, rows) {
      const rarer = yield* rarerSpellings(audit, rows);
      return rarer.size === 0 ? rows.none() : rows.having(audit.parameters.all, (id) => rarer.has(id));
    },
  }),
  finding({
    id: 'campaign-misspelt-key',
    title: 'Misspelt campaign key',
    level: 'warning',
    explanation: 'Analytics passes over a key that it does not know, so these visits lose part of their campaign.',
    advice: 'Correct the key in the link that people are sent.',
    *narrow(audit, rows) {
      const meant = yield* misspeltKeys(audit, rows);
      return meant.size === 0 ? rows.none() : rows.having(audit.parameters.keys, (id) => meant.has(id));
    },
  }),
  finding({
    id: 'campaign-no-source',
    title: 'Campaign with no source',
    level: 'warning',
    explanation: 'Without utm_source, analytics reports the source of these visits as “(not set)”.',
    advice: 'Add utm_source to the link.',
    *narrow({ parameters }, rows) {
      const { keys, all } = parameters;
      yield* rows.fill(keys);
      const [campaign, source] = [['utm_campaign', 'utm_medium'], SOURCE_KEYS].map((names) => names.map((name) => keys.values.find(name)));
      if (campaign.every((id) => id < 0)) return rows.none();
      const tagged = rows.having(keys, (id) => campaign.includes(id));
      return tagged.without(tagged.having(all, (id) => source.includes(parameters.keyOf(id)) && all.values.byteLength(id) > 0));
    },
  }),
];

/** Names the keys and values behind those findings, each beside the right or the usual one. */
export function* countCampaignSpellings({ audit, rows, audience }: Selection, limit: number = LIMITS.pageRows): Job<Ranking<Count>> {
  const { parameters } = audit;
  const [meant, rarer] = [yield* misspeltKeys(audit, rows), yield* rarerSpellings(audit, rows)];
  if (meant.size + rarer.size === 0) return { items: [], distinct: 0 };
  const [byKey, byValue] = [yield* rows.tally(parameters.keys), yield* rows.tally(parameters.all)];
  const misspelt = keep(Uint32Array.from(meant.keys()), (id) => byKey.counts[id] > 0);
  const keys = firstOf(misspelt, limit, largestFirst(byKey)).map((id) => {
    const count = countOf(audit.field({ field: 'parameter' }), { field: 'parameter' }, byKey, id, audience);
    return { ...count, label: `${count.label}, for ${meant.get(id)}` };
  });
  const values = firstOf(Uint32Array.from(rarer.keys()), limit, largestFirst(byValue)).map((id) => {
    const reference = { field: 'parameterValue', of: parameters.keys.values.text(parameters.keyOf(id)) };
    const field = audit.field(reference);
    const count = countOf(field, reference, byValue, id, audience);
    return { ...count, label: `${reference.of}=${count.label}, mostly ${labelOf(field, rarer.get(id) ?? id, audience)}` };
  });
  const items = [...keys, ...values].sort((a, b) => (b.sum ?? 0) - (a.sum ?? 0) || b.count - a.count).slice(0, limit);
  return { items, distinct: misspelt.length + rarer.size };
}

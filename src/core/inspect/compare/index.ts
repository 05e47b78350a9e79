import { diffChars } from 'diff';
import { LIMITS } from '../../limits';
import type { Linter } from '../../rules/linter';
import type { Subject } from '../../rules/rule';
import { applyEdits, minimalEdit, type Span } from '../../text/span';
import { ParsedUrl } from '../../url/parsed-url';
import { hasNonUtf8Bytes } from '../../url/percent';
import { InspectedUrl } from '../details/inspected-url';
import { clip } from '../details/clip';
import { componentsOf } from '../details/components';
import type { Field, PairRow } from '../details/types';

export type Verdict = 'identical' | 'equivalent' | 'same page' | 'different';

export interface Side {
  readonly text: string;
  /** The characters that the other side lacks. */
  readonly marks: readonly Span[];
}

export interface UrlDifference {
  /** From the component down to the nested value, such as `?redirect_uri`, `path`. */
  readonly place: readonly string[];
  /** Unset where that URL has no such part. */
  readonly a?: Side;
  readonly b?: Side;
  readonly note?: string;
}

export interface UrlComparison {
  readonly verdict: Verdict;
  readonly differences: readonly UrlDifference[];
  /** The components and parameters that are alike. */
  readonly same: readonly string[];
}

export interface CompareOptions {
  readonly reveal: boolean;
  /** The audit's key: two URLs that share it are one page. */
  pageKey(url: ParsedUrl): string;
}

interface Entry extends Field {
  readonly raw?: string;
}

/** One level of a URL, by name. `real` decides what differs, and only `shown` may reach the result. */
interface Level {
  readonly real: ReadonlyMap<string, Entry>;
  readonly shown: ReadonlyMap<string, Entry>;
}

function byName(entries: readonly Entry[] = []): Map<string, Entry> {
  const counts = new Map<string, number>();
  return new Map(
    entries.map((entry) => {
      const count = (counts.get(entry.name) ?? 0) + 1;
      counts.set(entry.name, count);
      return [count > 1 ? `${entry.name} (${count})` : entry.name, entry];
    }),
  );
}

function entriesOf(inspected: InspectedUrl): Map<string, Entry> {
  const {
    query,
    fragmentPairs,
    outline: { url },
    maskedText,
  } = inspected;
  const pairs = (prefix: string, rows: readonly PairRow[]): Entry[] =>
    rows.map((row) => ({
      name: prefix + row.key,
      value: row.decoded,
      inside: row.inside,
      raw: row.rawKey + (row.form === 'flag' ? '' : `=${row.raw}`),
    }));
  const isSplit = (name: string): boolean => (name === 'query' && query.length > 0) || (name === 'fragment' && fragmentPairs.length > 0);
  const components = componentsOf(inspected).filter(({ name, span }) => span && !isSplit(name));
  const route = fragmentPairs.length > 0 ? maskedText.text({ start: url.queryEnd + 1, end: fragmentPairs[0].start }) : '';
  return byName([
    ...components.map(({ name, decoded, raw, inside }) => ({ name, value: decoded, raw, inside })),
    ...pairs('?', query),
    ...(route ? [{ name: 'fragment', value: route }] : []),
    ...pairs('#', fragmentPairs),
  ]);
}

function marked(a: string, b: string): { a: Side; b: Side } {
  const marks: [Span[], Span[]] = [[], []];
  const changes = diffChars(a, b, { maxEditLength: Math.min(LIMITS.markedDifferences, Math.max(a.length, b.length) >> 1) });
  if (changes) {
    const reached = [0, 0];
    for (const { value, added, removed } of changes) {
      for (const side of added ? [1] : removed ? [0] : [0, 1]) {
        if (added || removed) marks[side].push({ start: reached[side], end: reached[side] + value.length });
        reached[side] += value.length;
      }
    }
  } else {
    for (const { start, end, text } of minimalEdit(a, { start: 0, end: a.length }, b)) {
      if (end > start) marks[0].push({ start, end });
      if (text) marks[1].push({ start, end: start + text.length });
    }
  }
  return { a: { text: a, marks: marks[0] }, b: { text: b, marks: marks[1] } };
}

const alone = (entry: Entry | undefined): Side | undefined =>
  entry && { text: entry.value, marks: [{ start: 0, end: entry.value.length }] };

const below = ({ real, shown }: Level, name: string): Level => ({
  real: byName(real.get(name)?.inside?.fields),
  shown: byName(shown.get(name)?.inside?.fields),
});

function differencesAt(name: string, a: Level, b: Level, above: readonly string[]): UrlDifference[] {
  const place = [...above, name];
  const [shownA, shownB] = [a.shown.get(name), b.shown.get(name)];
  if (!shownA || !shownB) return [{ place, a: alone(shownA), b: alone(shownB) }];
  const [realA, realB] = [a.real.get(name) ?? shownA, b.real.get(name) ?? shownB];
  const nested = shownA.inside?.fields.length && shownB.inside?.fields.length ? differences(below(a, name), below(b, name), place) : [];
  if (nested.length > 0) return nested;
  const isHidden = (shown: boolean): string | undefined => (shown ? undefined : 'They differ in a masked part.');
  if (realA.value !== realB.value) return [{ place, ...marked(shownA.value, shownB.value), note: isHidden(shownA.value !== shownB.value) }];
  if (realA.raw === realB.raw) return [];
  return [{ place, ...marked(shownA.raw ?? '', shownB.raw ?? ''), note: isHidden(shownA.raw !== shownB.raw) ?? 'The same once decoded.' }];
}

function differences(a: Level, b: Level, above: readonly string[]): UrlDifference[] {
  const found = [...new Set([...a.shown.keys(), ...b.shown.keys()])].flatMap((name) => differencesAt(name, a, b, above));
  const order = (own: Level, other: Level): string =>
    [...own.shown.keys()].filter((name) => /^[?#]/.test(name) && other.shown.has(name)).join(' ');
  return order(a, b) === order(b, a) ? found : [...found, { place: [...above, 'parameter order'], ...marked(order(a, b), order(b, a)) }];
}

/** Normalized, with each pair of a web URL's query in one spelling. */
function canonical(subject: Subject, linter: Linter): ParsedUrl {
  const { input, form } = subject.url;
  const url = form === 'standard' && subject.url.isRelative ? new ParsedUrl(subject.url.href, undefined, form) : subject.url;
  const normalized = new ParsedUrl(applyEdits(url.input, linter.safeEdits({ url, role: undefined })), undefined, form);
  const pairs = normalized.isWeb && !hasNonUtf8Bytes(input) ? normalized.queryPairs : [];
  const encode = (text: string): string => encodeURIComponent(text.toWellFormed());
  const edits = pairs.map((pair) => ({
    start: pair.start,
    end: pair.end,
    text: encode(pair.key) + (pair.hasValue ? `=${encode(pair.value)}` : ''),
  }));
  return new ParsedUrl(applyEdits(normalized.input, edits), undefined, form);
}

function verdictOf(a: Subject, b: Subject, linter: Linter, options: CompareOptions): Verdict {
  if (a.url.input === b.url.input && a.url.href === b.url.href) return 'identical';
  const [first, second] = [canonical(a, linter), canonical(b, linter)];
  if (!first.valid || !second.valid) return 'different';
  if (first.href === second.href) return 'equivalent';
  const mayBeOnePage = first.isWeb && second.isWeb && first.username === second.username && first.password === second.password;
  return mayBeOnePage && options.pageKey(first) === options.pageKey(second) ? 'same page' : 'different';
}

export function compareUrls(a: Subject, b: Subject, linter: Linter, options: CompareOptions): UrlComparison {
  const [first, second] = [a, b].map(({ url }) => {
    const shown = new InspectedUrl(url, options.reveal);
    const real = shown.maskedText.secrets.length > 0 ? new InspectedUrl(url, true) : shown;
    return { shown, level: { shown: entriesOf(shown), real: entriesOf(real) } };
  });
  const verdict = verdictOf(a, b, linter, options);
  const found = differences(first.level, second.level, []);
  const same = [...first.level.shown.keys()].filter((name) => !found.some(({ place }) => place[0] === name));
  // Delimiters, such as a stray `&`, belong to no part.
  if (found.length === 0 && verdict !== 'identical')
    found.push({ place: ['text'], ...marked(clip(first.shown.maskedText.whole), clip(second.shown.maskedText.whole)) });
  return { verdict, differences: found, same };
}

import type { TrackingSettings } from '../../url/parameter-classes';
import type { ParsedUrl } from '../../url/parsed-url';
import { type PageOptions, type Sameness, samenessOf } from '../../url/sameness';
import { clip } from '../details/clip';
import { componentsOf } from '../details/components';
import { InspectedUrl } from '../details/inspected-url';
import type { PairRow } from '../details/types';
import { byName, type ComparedField, differences, type UrlDifference } from './differences';
import { marked } from './marks';

export type { MarkedText } from './marks';

export interface UrlComparison {
  readonly verdict: Sameness;
  readonly differences: readonly UrlDifference[];
  /** The components and parameters that are alike. */
  readonly same: readonly string[];
}

export interface UrlComparisonOptions {
  readonly reveal: boolean;
  readonly page?: PageOptions;
  readonly settings?: TrackingSettings;
}

function fieldsOf(inspected: InspectedUrl): Map<string, ComparedField> {
  const {
    query,
    fragmentPairs,
    outline: { url },
    maskedText,
  } = inspected;
  const pairs = (prefix: string, rows: readonly PairRow[]): ComparedField[] =>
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

export function compareTwoUrls(a: ParsedUrl, b: ParsedUrl, { reveal, page, settings }: UrlComparisonOptions): UrlComparison {
  const [first, second] = [a, b].map((url) => {
    const shown = new InspectedUrl(url, reveal);
    const real = shown.maskedText.secrets.length > 0 ? new InspectedUrl(url, true) : shown;
    return { text: clip(shown.maskedText.whole), shown: fieldsOf(shown), real: fieldsOf(real) };
  });
  const verdict = samenessOf(a, b, page, settings);
  const found = differences(first, second);
  const same = [...first.shown.keys()].filter((name) => !found.some(({ place }) => place[0] === name));
  // Delimiters, such as a stray `&`, belong to no part.
  if (found.length === 0 && verdict !== 'identical') found.push({ place: ['text'], ...marked(first.text, second.text) });
  return { verdict, differences: found, same };
}

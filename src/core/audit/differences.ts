import type { RuleSettings } from '../rules/rule';
import type { ParsedUrl } from '../url/parsed-url';
import { type Difference, PAGE_ASPECTS, type PageAspect } from '../vocabulary/page-aspects';
import { pageKey, type PageOptions } from '../url/sameness';

export type Differ = (a: ParsedUrl, b: ParsedUrl) => Difference[];

/** An aspect differs if the two would be different pages once it counts. Only escapes, dot segments and the like are left after that. */
export function differ(options: PageOptions, settings: RuleSettings): Differ {
  const trials = (Object.keys(PAGE_ASPECTS) as PageAspect[])
    .filter((aspect) => options[aspect])
    .map((aspect) => ({ aspect, stricter: { ...options, [aspect]: false } }));
  return (a, b) => {
    if (a.input === b.input) return [];
    const differing = trials.filter(({ stricter }) => pageKey(a, stricter, settings) !== pageKey(b, stricter, settings));
    return differing.length > 0 ? differing.map(({ aspect }) => aspect) : ['normalization'];
  };
}

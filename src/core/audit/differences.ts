import type { TrackingSettings } from '../url/parameter-classes';
import type { ParsedUrl } from '../url/parsed-url';
import { pageKey, type PageOptions } from '../url/sameness';
import { type PageDifference, PAGE_ASPECTS, type PageAspect } from '../vocabulary/page-aspects';

export type Differ = (a: ParsedUrl, b: ParsedUrl) => PageDifference[];

/** An aspect differs if the two would be different pages once it counts. Only escapes, dot segments and the like are left after that. */
export function differ(options: PageOptions, settings: TrackingSettings): Differ {
  const aspects = (Object.keys(PAGE_ASPECTS) as PageAspect[]).filter((aspect) => options[aspect]);
  return (a, b) => {
    if (a.input === b.input) return [];
    // What only one of them says is no difference.
    const unsaid = { ...(!a.scheme !== !b.scheme && { scheme: true }), ...(!a.host !== !b.host && { host: true }) };
    const differing = aspects.filter((aspect) => {
      const stricter = { ...options, [aspect]: false, ...unsaid };
      return pageKey(a, stricter, settings) !== pageKey(b, stricter, settings);
    });
    return differing.length > 0 ? differing : ['normalization'];
  };
}

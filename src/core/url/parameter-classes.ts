export interface TrackingSettings {
  /** Added to the built-in ones. */
  readonly trackingParameters: readonly string[];
}

export type ParameterClass = 'tracking' | 'session' | 'sort' | 'filter' | 'page' | 'search';

/** Keys that only tell a vendor where a visitor came from. Names that sites also use for content, such as `ref`, are left out. */
const TRACKING: Readonly<Record<string, string>> = {
  'Google Analytics':
    'utm_source utm_medium utm_campaign utm_term utm_content utm_id utm_source_platform utm_creative_format utm_marketing_tactic _ga _gl',
  'Google Ads': 'gclid gclsrc dclid gbraid wbraid gad_source gad_campaignid',
  'Google Merchant Center': 'srsltid',
  Meta: 'fbclid igshid igsh mibextid',
  'Microsoft Advertising': 'msclkid',
  X: 'twclid',
  TikTok: 'ttclid',
  LinkedIn: 'li_fat_id',
  Pinterest: 'epik',
  Reddit: 'rdt_cid',
  Yandex: 'yclid ysclid',
  Mailchimp: 'mc_cid mc_eid',
  HubSpot: '_hsenc _hsmi __hstc __hssc __hsfp hsCtaTracking',
  Marketo: 'mkt_tok',
  Adobe: 's_kwcid ef_id',
  Matomo: 'mtm_campaign mtm_source mtm_medium mtm_keyword mtm_content pk_campaign pk_source pk_medium pk_kwd',
  Klaviyo: '_kx',
  Impact: 'irclickid',
};

/** In lower case. */
const OTHER_CLASSES: Readonly<Record<Exclude<ParameterClass, 'tracking'>, string>> = {
  session: 'jsessionid phpsessid aspsessionid sessionid session_id session-id sessid session sid cfid cftoken oscsid zenid',
  sort: 'sort sortby sort_by sortorder sort_order order orderby order_by dir direction',
  filter: 'filter filters facet category cat tag tags brand color colour size price min_price max_price rating',
  page: 'page paged pg pagenum page_number offset start limit per_page perpage pagesize page_size cursor',
  search: 'q s query search searchterm search_term search_query keyword keywords',
};

const byKey = <T extends string>(lists: Readonly<Record<T, string>>): ReadonlyMap<string, T> =>
  new Map((Object.keys(lists) as T[]).flatMap((name) => lists[name].split(' ').map((key) => [key, name])));

export const TRACKING_VENDORS = byKey(TRACKING);
const CLASSES = byKey(OTHER_CLASSES);

export const isTracking = (key: string, settings: TrackingSettings): boolean =>
  TRACKING_VENDORS.has(key) || settings.trackingParameters.includes(key);

/** Ignores letter case and a `[…]` suffix. */
export function builtInClassOf(key: string): ParameterClass | undefined {
  const bracket = key.indexOf('[');
  return CLASSES.get((bracket < 0 ? key : key.slice(0, bracket)).toLowerCase());
}

/** Tracking keys are matched exactly, since a fix removes them. */
export const classOf = (key: string, settings: TrackingSettings): ParameterClass | undefined =>
  isTracking(key, settings) ? 'tracking' : builtInClassOf(key);

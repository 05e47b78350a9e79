import { CAMPAIGN_CHECKS } from './campaigns';
import type { Check } from './check';
import { BLOCKED } from './robots';
import { SITEMAP_CHECKS } from './sitemaps';

export const CHECKS: readonly Check[] = [BLOCKED, ...SITEMAP_CHECKS, ...CAMPAIGN_CHECKS];

import { SITEMAP_ROOT } from '../scan/formats/sitemap';
import type { FileCheck } from './file-check';
import { findRedirectMap } from './redirects';
import { checkRedirectMap } from './redirects/check';
import { REDIRECTS_FILE } from './redirects/formats/redirects-file';
import { VERCEL_FILE } from './redirects/formats/vercel';
import { checkSitemap } from './sitemap-check';

export type { FileCheck, FileFinding, FileReading } from './file-check';

/** For a sitemap or a redirect map. `sample` is the start of the file. */
export function fileCheckFor(fileName: string, sample: string): FileCheck | undefined {
  if (SITEMAP_ROOT.test(sample)) return checkSitemap;
  const isMap =
    REDIRECTS_FILE.test(fileName) ||
    VERCEL_FILE.test(fileName) ||
    (/\.[ct]sv$/i.test(fileName) && findRedirectMap(sample, fileName)?.isEvident);
  return isMap ? checkRedirectMap(fileName) : undefined;
}

// Real files, and generated ones that are the same on every run.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const WORDS =
  'red blue oak steel garden kitchen lamp chair table guide review best cheap modern classic outdoor summer winter kids pro mini'.split(
    ' ',
  );
const SECTIONS = 'blog products category help about news tag author search account'.split(' ');

export function randomFrom(seed) {
  let state = seed;
  return (below) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
}

/** A crawl of a shop: about 60 characters a URL, a quarter with a query, a tenth on other hosts, and some in need of normalizing. */
export function crawl(count) {
  const random = randomFrom(count);
  const pick = (choices) => choices[random(choices.length)];
  const queries = [
    () => `?page=${random(40)}`,
    () => `?sort=price&color=${pick(WORDS)}`,
    () => `?utm_source=${pick(WORDS)}`,
    () => `?q=caf%c3%a9+${pick(WORDS)}`,
  ];
  return Array.from({ length: count }, () => {
    const host =
      random(10) > 0
        ? pick(['www.example.com', 'www.example.com', 'example.com'])
        : random(20) > 0
          ? `${pick(WORDS)}${random(200)}.example.org`
          : 'WWW.Example.com:443';
    const path = `/${pick(SECTIONS)}/${pick(WORDS)}-${pick(WORDS)}${pick(['-', '/', '/'])}${random(count)}${pick(['', '', '/', '.html'])}`;
    return `${random(20) > 0 ? 'https' : 'http'}://${host}${path}${random(4) > 0 ? '' : pick(queries)()}`;
  });
}

const CODE = '  const total = items.reduce((sum, { price }) => sum + price, 0); // in cents: see above\n'.repeat(40);

/** By file name, how a list of URLs is written. */
export const GENERATED = {
  'crawl.txt': (urls) => `${urls.join('\n')}\n`,
  'crawl.csv': (urls) =>
    `Address,Status,Title,Words\n${urls.map((url, index) => `${url},200,"Page ${index}, shop",${index % 900}\n`).join('')}`,
  'sitemap.xml': (urls) =>
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls
      .map((url) => `<url><loc>${url.replaceAll('&', '&amp;')}</loc><lastmod>2024-05-01</lastmod></url>\n`)
      .join('')}</urlset>\n`,
  'minified.json': (urls) => JSON.stringify(urls.map((url, id) => ({ id, url, ok: true }))),
  'source.js': (urls) => urls.map((url) => `${CODE}  fetch('${url}');\n`).join(''),
};

/** A million URLs in source code would be gigabytes. */
export const sizesOf = (name) => (name === 'source.js' ? [100, 10_000] : [100, 10_000, 1_000_000]);

/** As a file's text would be: one flat string. */
export const flat = (text) => Buffer.from(text).toString();

export function corpus() {
  const folder = join(process.env.URL_LENS_TEST_DATA ?? '', 'corpus');
  if (!existsSync(folder)) console.log('Skipped: the real files, since URL_LENS_TEST_DATA does not name their folder.');
  const names = existsSync(folder) ? ['urls.txt', 'books.md', 'access.log'] : [];
  return names.map((name) => ({ name, text: new TextDecoder().decode(gunzipSync(readFileSync(join(folder, `${name}.gz`)))) }));
}

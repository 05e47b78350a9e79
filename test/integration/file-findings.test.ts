import assert from 'node:assert/strict';
import { configure, diagnosticsOf, eventually, fix, hoverAt, openFile, replace, useExtension } from './support';

const shows = (document, expected) => eventually(() => assert.deepEqual(diagnosticsOf(document), expected));

describe('findings of a whole file', () => {
  useExtension();

  it("marks a map's chain and loop, shows the hops, and points a rule at its final target", async () => {
    const document = await openFile('map/_redirects', '/old /mid 301\n/mid /new 301\n/self /self 301!\n');
    await shows(document, ['redirect-chain Information /mid', 'redirect-loop Warning /self']);
    assert.match((await hoverAt(document, '/old')).markdown, /2 hops[^]*\/old[^]*\/mid[^]*\/new/);
    assert.match(await fix(document, '/mid', 'Redirect straight'), /^\/old \/new 301\n/);
    await shows(document, ['redirect-loop Warning /self']);
  });

  it("marks a sitemap's entries, under the user's levels and comments", async () => {
    const entries = ['/relative', 'https://example.com/?a=1&b=2'].map((loc) => `<url><loc>${loc}</loc></url>\n`).join('');
    const document = await openFile('map/sitemap.xml', `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>`);
    await shows(document, ['sitemap-relative Warning /relative', 'sitemap-ampersand Warning &']);
    await configure('rules.sitemap-ampersand', 'error');
    await replace(document, '</url>', '</url><!-- url-lens-ignore[sitemap-relative] -->');
    await shows(document, ['sitemap-ampersand Error &']);
    assert.match(await fix(document, '&b', 'Write "&"'), /a=1&amp;b=2/);
  });
});

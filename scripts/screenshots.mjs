// node scripts/screenshots.mjs: takes the pictures in docs/images, in a real editor.
import './lib/dependencies.mjs';
import { join } from 'node:path';
import { crawl, GENERATED } from '../test/bench/inputs.mjs';
import { root } from './lib/root.mjs';

const { launchEditor } = await import('../test/support/launch.mjs');

const editor = await launchEditor({ width: 1280, height: 760, settings: { 'breadcrumbs.enabled': false } });
const panel = editor.panel();

/** Without the title bar, which names the test set-up. */
async function shoot(name) {
  const path = join(root, 'docs/images', `${name}.png`);
  const { width, height } = editor.page.viewportSize();
  const clip = { x: 0, y: 35, width, height: height - 35 };
  await editor.screenshot(path, { screenshot: (options) => editor.page.screenshot({ ...options, clip }) });
}

const counted = (tab) => panel.getByRole('tabpanel', { name: tab }).filter({ hasNotText: 'Counting…' }).waitFor();

await editor.theme('dark');
await editor.open('README.md');
await editor.cursorAt('login.example.com');
await editor.execute('urlLens.inspect');
await editor.sideView().locator('.url').waitFor();
await editor.lenses('Inspect URL').first().waitFor();
await editor.hover('/authorize', 'URL Lens');
await shoot('hover-and-inspector');

await editor.reset();
await editor.theme('light');
const urls = crawl(20_000);
const listed = urls
  .filter((url, index) => !url.includes('?') && index % 9 > 0)
  .map((url, index) => (index % 14 ? url : url.replace('www.', '')));
await editor.open('sitemap.xml', GENERATED['sitemap.xml']([...listed, ...crawl(300)]));
await editor.open('crawl.txt', GENERATED['crawl.txt'](urls));
await editor.lenses('20,000 URLs').click();
await panel.locator('.tile').first().waitFor();
await counted('Overview');
await editor.page.mouse.move(0, 0);
await shoot('audit');

await editor.execute('workbench.action.toggleMaximizeEditorGroup');
await panel.getByRole('button', { name: 'Compare…' }).click();
await editor.pick('sitemap.xml');
await panel.locator('.tile', { hasText: 'Spelled differently' }).click();
await panel.locator('#row-0', { hasText: 'www.' }).filter({ hasNotText: 'In both' }).waitFor();
await editor.page.mouse.move(0, 0);
await shoot('compare');
await editor.close();

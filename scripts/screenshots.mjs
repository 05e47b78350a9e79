// node scripts/screenshots.mjs: takes the pictures in docs/images, in a real editor.
import './lib/dependencies.mjs';
import { join } from 'node:path';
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

async function settled() {
  await panel.getByRole('tabpanel').filter({ hasNotText: 'Counting…' }).waitFor();
  await editor.page.mouse.move(0, 0);
}

async function analyze(name) {
  await editor.reset();
  await editor.theme('light');
  await editor.open(name);
  await editor.execute('urlLens.analyzeFile');
}

async function addSource(purpose, name) {
  await panel.getByRole('button', { name: 'Add a source…' }).click();
  await panel.getByRole('button', { name: purpose }).click();
  await editor.pick(name);
}

await editor.theme('dark');
await editor.open('README.md');
await editor.cursorAt('login.example.com');
await editor.execute('urlLens.inspect');
await editor.sideView().locator('.url').waitFor();
await editor.lenses('Inspect URL').first().waitFor();
await editor.hover('/authorize', 'URL Lens');
await shoot('hover-and-inspector');

await analyze('site/access.log');
await panel.getByRole('region', { name: 'Bots' }).getByText('Googlebot').click();
await panel.getByRole('status').filter({ hasText: ' of ' }).waitFor();
await panel.getByRole('region', { name: 'Bots' }).filter({ hasNotText: 'bingbot' }).waitFor();
await settled();
await shoot('audit');

await analyze('site/old-urls.txt');
await addSource('Check a redirect map…', 'redirects.csv');
await panel.getByRole('button', { name: "Add the new site's URLs…" }).click();
await editor.pick('crawl.csv');
await panel.getByText('/products/hiking-boot').waitFor();
await panel.getByText('/store/footwear.html →').click();
await editor.page.locator('.squiggly-warning, .squiggly-error').first().waitFor();
await settled();
await shoot('redirects');

await analyze('site/crawl.csv');
await addSource('Compare…', 'sitemap.xml');
await editor.execute('workbench.action.toggleMaximizeEditorGroup');
await panel.locator('#row-0', { hasText: 'In both' }).waitFor();
await editor.page.mouse.move(0, 0);
await shoot('compare');
await editor.close();

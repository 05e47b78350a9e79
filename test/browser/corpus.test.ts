// The main job on real files. With URL_LENS_VSIX set, it tries that package in a clean editor.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { editor, eventually } from '../support/shared';

const data = process.env.URL_LENS_TEST_DATA;

(data ? describe : describe.skip)('on the real files of the corpus', () => {
  for (const [name, at, host, totals, title, fixed] of [
    ['urls.txt', 'taxsites.com/assoc', 'www.taxsites.com', '47,978 URLs', 'Remove www.', 'https://taxsites.com/associations2.html'],
    ['access.log', 'semicomplete.com/pres', 'semicomplete.com', '10,000 URLs'],
    ['books.md', 'DataStructures-%ce', 'repository.kallipos.gr', '9,467 URLs', 'Normalize URL', 'DataStructures-%CE%9A%CE%9F%CE%A5.epub)'],
  ]) {
    it(`${name}: hover, lens, side view, analysis${title ? ', quick fix and undo' : ''}`, async () => {
      await editor.open(`corpus/${name}`, gunzipSync(readFileSync(join(data, 'corpus', `${name}.gz`))));
      const original = await editor.text();
      await editor.lenses(/^\s*[\d,]+ URLs/).click();
      await editor.panel().locator('.totals', { hasText: totals }).waitFor();
      await editor.execute('workbench.action.closeActiveEditor');

      const hover = await editor.hover(at, 'URL Lens');
      assert.ok((await hover.innerText()).includes(host));
      await hover.getByText('Inspect', { exact: true }).click();
      await editor.sideView().locator('.part-host', { hasText: host }).waitFor();

      // A log is a record, and has no fixes.
      if (!title) return;
      await editor.cursorAt(at);
      await editor.quickFix(title);
      await eventually(async () => assert.ok((await editor.text()).includes(fixed) && !original.includes(fixed)));
      await editor.page.keyboard.press('ControlOrMeta+z');
      await eventually(async () => assert.ok((await editor.text()) === original));
    });
  }
});

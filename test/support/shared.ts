// The one editor that all browser tests share, reset before each test. editor.mjs lists what it can do.
//
//   import { editor, eventually } from '../support/shared';
//   await editor.open('fix.md', 'HTTP://Example.com/');
//   await editor.cursorAt('Example');
//   await editor.quickFix('Normalize URL');
//   await eventually(async () => assert.equal(await editor.text(), 'http://example.com/'));
import { launchEditor } from './launch.mjs';

export { eventually, until } from './until.mjs';

export let editor;

before(async function () {
  this.timeout(600_000);
  editor = await launchEditor();
});

beforeEach(() => editor.reset());

afterEach(async function () {
  if (this.currentTest.state !== 'failed') return;
  const path = `out/failures/${this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 100)}.png`;
  await editor.screenshot(path);
  console.log(`      Screenshot: ${path}`);
});

after(() => editor?.close());

import assert from 'node:assert/strict';
import { editor, eventually } from '../support/shared';

/** Reaches the step's button by keyboard, and presses it. */
async function press(step, button) {
  const { page } = editor;
  const heading = page.locator('.getting-started-step', { hasText: step });
  // The editor shows its own walkthrough until it has read those of extensions.
  await eventually(async () => {
    await editor.execute('workbench.action.openWalkthrough', 'url-lens.url-lens#start');
    await heading.waitFor({ timeout: 5000 });
  });
  await heading.press('Enter');
  await heading.getByRole('button', { name: button }).press('Enter');
}

describe('the walkthrough', () => {
  it('shows a hover', async () => {
    await press('See what is in a URL', 'Show a hover');
    await editor.page.locator('.monaco-hover:visible', { hasText: 'openid email' }).waitFor();
  });

  it('offers the quick fixes', async () => {
    await press('Fix it without breaking it', 'Show the quick fixes');
    await editor.page.locator('.action-widget .monaco-list-row.focused', { hasText: 'Normalize URL' }).waitFor();
    await editor.page.keyboard.press('Enter');
    await eventually(async () => assert.ok((await editor.text()).includes('(https://docs.example.com/guide/~intro?lang=en)')));
  });

  it('opens the inspector', async () => {
    await press('Take a URL apart', 'Inspect a login link');
    await editor.sideView().locator('.url', { hasText: 'login.example.com' }).first().waitFor();
  });

  for (const [button, text] of [
    ['Audit an access log', 'Googlebot'],
    ['Audit a crawl', 'Test robots.txt'],
  ]) {
    it(`runs "${button}"`, async () => {
      await press('Audit a log or a crawl', button);
      await editor.panel().getByText(text).first().waitFor();
    });
  }

  it('moves a host as its page describes', async () => {
    const { page } = editor;
    await press('Rewrite many URLs at once', 'Move a host');
    await editor.pick('Move a host or a prefix');
    await editor.answer('Move from', 'old.example.com');
    await editor.answer('Move to', 'new.example.com');
    await page.locator('.bulk-edit-panel .monaco-list-row').first().waitFor();
    await page.getByRole('button', { name: 'Apply', exact: true }).click();
    await eventually(async () => {
      const hosts = (await editor.text()).match(/(?<=https:\/\/)[^/]+/g);
      assert.deepEqual(hosts, [...Array(3).fill('new.example.com'), 'gold.example.com', 'old.example.com.cdn.example.net']);
    });
  });
});

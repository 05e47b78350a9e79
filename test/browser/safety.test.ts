import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { editor } from '../support/shared';

const SECRETS = ['hunter2pw', 'tok3nS3cretValue99', 'n3stedS3cretValue77'];
const panel = () => editor.panel();

/** Goes through every surface that shows a URL, and gives all the HTML that was on them. */
async function tour(name, urls) {
  await editor.open(name, `Links\n\n${urls.join('\n')}\n`);
  // The editor's own "Follow link" row holds the URL as written.
  const rows = (await editor.hover(urls[0].slice(0, 12), 'URL Lens')).locator('.hover-row').filter({ hasNotText: 'Follow link' });
  const shown = [...(await rows.evaluateAll((all) => all.map((row) => row.innerHTML))), ...(await editor.lenses().allTextContents())];
  shown.push(
    await editor.evaluate((vscode) => JSON.stringify(vscode.languages.getDiagnostics(vscode.window.activeTextEditor.document.uri))),
  );
  await editor.execute('urlLens.inspect');
  await editor.sideView().locator('.url').waitFor();
  shown.push(await editor.sideView().locator('main').innerHTML());
  await editor.execute('urlLens.analyzeFile');
  await panel().locator('#row-0 .cell-url').click();
  await panel().locator('.selected-url .url').waitFor();
  for (const tab of ['Selected URL', 'Overview', 'Structure', 'Parameters', 'Duplicates']) {
    await panel().getByRole('tab', { name: tab }).click();
    await panel().getByRole('tabpanel', { name: tab }).filter({ hasNotText: 'Counting…' }).waitFor();
    shown.push(await panel().locator('main').innerHTML());
  }
  return shown.join('\n');
}

describe('on every surface', () => {
  it('secrets are masked', async () => {
    const nested = encodeURIComponent(`https://example.org/?api_key=${SECRETS[2]}`);
    const url = `https://ann:${SECRETS[0]}@Example.com/%zz?access_token=${SECRETS[1]}&next=${nested}`;
    const html = await tour('secrets.txt', [url, url, `${url}#a`, `${url}&b=1`]);
    assert.match(html, /access_token/);
    for (const secret of SECRETS) assert.ok(!html.includes(secret), secret);
  });

  it('markup in a URL stays text, and no URL is requested', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
    try {
      await once(server, 'listening');
      const origin = `http://127.0.0.1:${server.address().port}`;
      const markup = [`<img src=${origin}/tag>`, `![](${origin}/markdown)`, '\u202e\u001b[31m'].map(encodeURIComponent);
      const html = await tour(
        'markup.txt',
        markup.map((value) => `${origin}/${value}?__proto__=${value}&${value}=1`),
      );
      assert.match(html, /&lt;img src=/);
      assert.doesNotMatch(html.replace(/="[^"]*"/g, ''), /<img|\u202e|\u001b/);
      assert.equal(await (await fetch(origin)).text(), '1', 'only this test may have called the server');
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
});

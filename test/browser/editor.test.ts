import assert from 'node:assert/strict';
import { editor, eventually } from '../support/shared';

const textIs = (expected) => eventually(async () => assert.equal(await editor.text(), expected));
const textOf = (name) =>
  editor.evaluate(({ workspace }, name) => workspace.textDocuments.find(({ uri }) => uri.path.endsWith(`/${name}`)).getText(), name);

describe('in the text editor', () => {
  it('hovers a URL and normalizes it from the hover', async () => {
    await editor.open('hover.md', 'Links\n\nSee HTTPS://Example.com:443/a?q=caf%C3%A9.');
    const hover = await editor.hover('/a?q', 'URL Lens');
    assert.match(await hover.innerText(), /q\s+café/);
    await hover.getByText('Normalize', { exact: true }).click();
    await textIs('Links\n\nSee https://example.com/a?q=caf%C3%A9.');
  });

  it('copies a URL from the hover with its escapes undone', async () => {
    await editor.open('copy.html', '<p>\n\n<a href="https://example.com/?a=1&amp;b=%2F">');
    await (await editor.hover('example', 'URL Lens')).getByText('Copy', { exact: true }).click();
    await eventually(async () =>
      assert.equal(await editor.evaluate((vscode) => vscode.env.clipboard.readText()), 'https://example.com/?a=1&b=%2F'),
    );
  });

  it('shows hostile values in the hover as text', async () => {
    const values = [
      '[x](command:workbench.action.reloadWindow)',
      '<img src=x>',
      '$(zap) `a` ``b``',
      'a|b\\|c\\\\|d\\',
      '**b** &amp; www.example.org',
    ];
    const query = values.map((value) => `%24(bug)=${encodeURIComponent(value).replaceAll('*', '%2A')}`).join('&');
    await editor.open('hostile.txt', `Link\n\nhttps://example.com/?${query}`);
    const hover = await editor.hover('example', 'URL Lens');
    const shown = await hover.locator('table').last().locator('td:last-child code').allTextContents();
    assert.deepEqual(
      shown.map((text) => text.replaceAll('\u2060', '')),
      values,
    );
    assert.equal(await hover.locator('table :is(a, img, strong, .codicon), .codicon-bug').count(), 0);
  });

  it('opens the inspector from a line lens, and the analysis from the summary', async () => {
    await editor.open('lens.md', '# Links\n\nSee https://example.com/?greeting=hello+there\n');
    await editor.lenses('Inspect URL: 1 parameter').click();
    await editor.sideView().getByText('hello there').waitFor();
    await editor.lenses('1 URL').click();
    await editor.panel().getByRole('gridcell').filter({ hasText: 'https://example.com/?greeting=hello+there' }).waitFor();
  });

  it('applies the quick fix, and undoes it', async () => {
    await editor.open('fix.md', 'See [it](HTTP://Example.com:80/a/../b).');
    await editor.cursorAt('Example');
    await editor.quickFix('Normalize URL');
    await textIs('See [it](http://example.com/b).');
    await editor.page.keyboard.press('ControlOrMeta+z');
    await textIs('See [it](HTTP://Example.com:80/a/../b).');
  });

  it('hovers a fetch path, and inspects it', async () => {
    await editor.open('client.js', "// Items\n\nconst items = await fetch('/api/items?q=caf%C3%A9&page=2');\n");
    const hover = await editor.hover('/api/items', 'URL Lens');
    assert.match(await hover.innerText(), /q\s+café\s+page\s+2/);
    await hover.getByText('Inspect', { exact: true }).click();
    await editor.sideView().getByText('café').first().waitFor();
  });

  it('normalizes the links of a file, and of its values only those that are ticked', async () => {
    const text = (link, value) => `See ${link}\n\n\`\`\`\n${value}\nHTTP://C.example:80/\n\`\`\`\n`;
    await editor.open('preview.md', text('HTTP://A.example:80/', 'HTTP://B.example:80/'));
    await editor.command('URL Lens: Normalize all URLs in file');
    const preview = editor.page.locator('.bulk-edit-panel');
    await preview.locator('.monaco-list-row', { hasText: 'http://b.example:80/' }).getByRole('checkbox').check();
    await preview.getByRole('button', { name: 'Apply' }).click();
    await eventually(async () => assert.equal(await textOf('preview.md'), text('http://a.example/', 'http://b.example:80/')));
  });

  it("opens a rule's explanation from its name in Problems", async () => {
    await editor.open('explain.md', 'See https://example.com/%zz');
    await editor.execute('workbench.actions.view.problems');
    await editor.page.locator('.markers-panel').getByText('bad-escape').first().click();
    const page = editor.page.frameLocator('iframe.webview[src*="markdown"]').frameLocator('#active-frame');
    await page.getByRole('heading', { name: 'If it does not apply' }).waitFor();
  });
});

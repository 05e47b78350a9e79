import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { editor, eventually } from '../support/shared';

const stored = (name) => readFile(join(editor.workspace, name), 'utf8');
const preview = () => editor.page.locator('.bulk-edit-panel');
const toast = (text) => editor.page.locator('.notification-list-item', { hasText: text });

const apply = () => preview().getByRole('button', { name: 'Apply' }).click();
const holds = (name, text) => eventually(async () => assert.equal(await stored(name), text));

async function rewrite(scope) {
  await editor.command('URL Lens: Rewrite URLs');
  await editor.pick(scope);
}

async function move(from, to) {
  await editor.pick('Move a host');
  await editor.answer('Move from', from);
  await editor.answer('Move to', to);
  await preview().locator('.monaco-list-row').first().waitFor();
}

describe('Rewrite URLs', () => {
  it('moves a domain across the workspace through the preview, and undoes that in one step', async () => {
    // More files than the editor keeps open for an extension.
    const pages = Array.from({ length: 70 }, (_, index) => `moved/page-${index}.md`);
    const page = (host) => `# Title\r\n\r\nSee [help](https://${host}/a?x=1) and https://not${host.replace('docs', 'retired')}/.\r\n`;
    const data = (host) => `{"a":"https:\\/\\/${host}\\/b"}`;
    for (const name of pages) await editor.write(name, page('retired.example'));
    await editor.write('moved/data.json', data('retired.example'));
    await editor.write('moved/server.log', 'got https://retired.example/c\n');
    await editor.open(pages[0]);
    await rewrite('In the workspace');
    await move('retired.example', 'docs.example');
    await toast(/71 URLs in 71 files.*Left alone: 1 URL in a log/).waitFor();
    assert.equal(await editor.text(), page('retired.example'));

    await editor.execute('notifications.clearAll');
    await apply();
    const allAre = (host) =>
      eventually(async () => {
        await editor.execute('workbench.action.files.saveAll');
        for (const name of pages) assert.equal(await stored(name), page(host));
        assert.equal(await stored('moved/data.json'), data(host));
      });
    await allAre('docs.example');
    assert.equal(await stored('moved/server.log'), 'got https://retired.example/c\n');

    await editor.open(pages[0]);
    await editor.cursorAt('Title');
    await editor.page.keyboard.press('ControlOrMeta+z');
    await allAre('retired.example');
  });

  it('keeps to the selection, and to the ticked rows', async () => {
    const text = (...hosts) => hosts.map((host, index) => `See https://${host}.example/${index}\n`).join('');
    await editor.open('chosen.md', text('a', 'a', 'a'));
    await editor.select('https://a.example/1\nSee https://a.example/2');
    await rewrite('In the selection');
    await move('a.example', 'b.example');
    await preview().locator('.monaco-list-row', { hasText: 'b.example/2' }).getByRole('checkbox').uncheck();
    await apply();
    await eventually(async () => assert.equal(await editor.text(), text('a', 'b', 'a')));
  });

  it('keeps to a folder that is picked in the Explorer', async () => {
    const text = (host) => `See https://${host}.example/\n`;
    for (const name of ['a-picked/in.md', 'a-picked/deep/in.md', 'a-other/out.md']) await editor.write(name, text('picked'));
    await editor.open('a-picked/in.md');
    await editor.execute('workbench.files.action.showActiveFileInExplorer');
    await editor.page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'a-picked' }).click({ button: 'right' });
    // The menu ignores a click that comes just after it opened.
    await eventually(async () => {
      await editor.page
        .getByRole('menuitem', { name: 'Rewrite URLs' })
        .click({ timeout: 1000 })
        .catch(() => undefined);
      await editor.page.locator('.quick-input-widget:visible').waitFor({ timeout: 3000 });
    });
    await move('picked.example', 'moved.example');
    await apply();
    for (const name of ['a-picked/in.md', 'a-picked/deep/in.md']) await holds(name, text('moved'));
    assert.equal(await stored('a-other/out.md'), text('picked'));
  });

  it('applies named fixes on the named hosts', async () => {
    const others = '<a href="http://example.org/?utm_source=x">b</a>\n';
    await editor.open('named.html', `<a href="http://example.com/?utm_source=x&amp;id=1">a</a>\n${others}`);
    await rewrite('In this file');
    await editor.pick('Apply named fixes');
    await editor.page.locator('.quick-input-widget:visible', { hasText: 'use-https' }).waitFor();
    for (const fix of ['use-https', 'remove-tracking']) await editor.pick(fix);
    await editor.page.locator('.quick-input-widget:visible').getByRole('button', { name: 'OK' }).click();
    await editor.answer('Only on these hosts', 'example.com');
    await preview().locator('.monaco-list-row').first().waitFor();
    await apply();
    await eventually(async () => assert.equal(await editor.text(), `<a href="https://example.com/?id=1">a</a>\n${others}`));
  });

  it('follows a redirect map to the end of each chain', async () => {
    await editor.write('moves.csv', 'from,to\n/a,/b\n/b,/c\n');
    await editor.open('mapped.md', '[a](/a) [b](https://example.com/b#top) [c](https://example.org/a)\n');
    await rewrite('In this file');
    await editor.pick('Follow a redirect map');
    await editor.page
      .locator('.quick-input-widget:visible', { hasText: 'Choose a redirect map' })
      .locator('.monaco-list-row')
      .first()
      .waitFor();
    await editor.saveAs('moves.csv');
    await editor.answer('The host of the site', 'example.com');
    await apply();
    await eventually(async () => assert.equal(await editor.text(), '[a](/c) [b](https://example.com/c#top) [c](https://example.org/a)\n'));
  });

  it('does not write a file that changed while the preview was open', async () => {
    await editor.open('changed.md', 'See https://a.example/\n');
    await rewrite('In this file');
    await move('a.example', 'b.example');
    const typed = ({ workspace, WorkspaceEdit, Position }) => {
      const edit = new WorkspaceEdit();
      edit.insert(
        workspace.textDocuments.find(({ uri }) => uri.scheme === 'file' && uri.path.endsWith('changed.md')).uri,
        new Position(0, 0),
        'Now: ',
      );
      return workspace.applyEdit(edit);
    };
    await editor.evaluate(typed);
    await apply();
    await editor.page.getByText('has changed in the meantime').first().waitFor();
    await editor.page.keyboard.press('Escape');
    assert.equal(await editor.text(), 'Now: See https://a.example/\n');
  });

  it('says where and why an edit was refused', async () => {
    await editor.open('refused.yml', 'a: 1\nhint: curl https://a.example/?a=1\n');
    await rewrite('In this file');
    await editor.pick('Set a parameter');
    await editor.answer('as plain text', 'limit=10');
    await editor.answer('Only on these hosts', '');
    await toast('No URL would change').getByRole('button', { name: 'Show why' }).click();
    await editor.page.locator('.quick-input-list', { hasText: /refused\.yml:2[^]*bare word of a shell command/ }).waitFor();
  });
});

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { editor, eventually } from '../support/shared';

const stored = (name) => readFile(join(editor.workspace, name), 'utf8');
const preview = () => editor.page.locator('.bulk-edit-panel');
const toast = (text) => editor.page.locator('.notification-list-item', { hasText: text });

async function answer(prompt, text) {
  await editor.page.locator('.quick-input-widget:visible', { hasText: prompt }).waitFor();
  const input = editor.page.locator('.quick-input-box input:visible');
  await input.fill(text);
  await input.press('Enter');
}

async function move(scope, from, to) {
  await editor.command('URL Lens: Rewrite URLs');
  await editor.pick(scope);
  await editor.pick('Move a host');
  await answer('Move from', from);
  await answer('Move to', to);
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
    await move('In the workspace', 'retired.example', 'docs.example');
    await toast('Left alone: 1 URL in a log').waitFor();
    assert.equal(await editor.text(), page('retired.example'));

    await editor.execute('notifications.clearAll');
    await preview().getByRole('button', { name: 'Apply' }).click();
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
    await move('In the selection', 'a.example', 'b.example');
    await preview().locator('.monaco-list-row', { hasText: 'b.example/2' }).getByRole('checkbox').uncheck();
    await preview().getByRole('button', { name: 'Apply' }).click();
    await eventually(async () => assert.equal(await editor.text(), text('a', 'b', 'a')));
  });

  it('does not write a file that changed while the preview was open', async () => {
    await editor.open('changed.md', 'See https://a.example/\n');
    await move('In this file', 'a.example', 'b.example');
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
    await preview().getByRole('button', { name: 'Apply' }).click();
    await editor.page.getByText('has changed in the meantime').first().waitFor();
    await editor.page.keyboard.press('Escape');
    assert.equal(await editor.text(), 'Now: See https://a.example/\n');
  });

  it('says where and why an edit was refused', async () => {
    await editor.open('refused.yml', 'a: 1\nhint: curl https://a.example/?a=1\n');
    await editor.command('URL Lens: Rewrite URLs');
    await editor.pick('In this file');
    await editor.pick('Set a parameter');
    await answer('as plain text', 'limit=10');
    await answer('Only on these hosts', '');
    await toast('No URL would change').getByRole('button', { name: 'Show why' }).click();
    await editor.page.locator('.quick-input-list', { hasText: /refused\.yml:2[^]*bare word of a shell command/ }).waitFor();
  });
});

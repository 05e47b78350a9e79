// The panel stays true while its sources change.
import assert from 'node:assert/strict';
import { appendFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '../../src/core/limits';
import { addSource, analyze, analyzePath, button, exportAs, hasChips, hasFile, hasTexts, hasTotals } from '../support/audit-panel';
import { panel, showsLines, showsUrls, tab, tile } from '../support/audit-panel';
import { editor, eventually } from '../support/shared';

const [A, B, C] = ['a', 'b', 'c'].map((name) => `https://example.com/${name}`);
const pathOf = (name) => join(editor.workspace, name);
const alert = (text) => panel().getByRole('alert').getByText(text);

async function deleteLineOf(text) {
  await editor.cursorAt(text);
  await editor.execute('editor.action.deleteLines');
}

describe('when a source changes, the audit', () => {
  it('follows a closed file, and a packed one', async () => {
    for (const [name, stored] of [
      ['closed.txt', (text) => text],
      ['closed.txt.gz', gzipSync],
    ]) {
      await analyzePath(await editor.write(name, stored(`${A}\n${B}`)));
      await showsUrls(A, B);
      await editor.write(name, stored(`${C}\n${A}\n${B}`));
      await showsUrls(C, A, B);
      await panel().locator('#row-2').dblclick();
      await eventually(async () => assert.equal(await editor.selectedText(), B));
      await editor.reset();
    }
  });

  it('follows files that are added to a folder, renamed and deleted', async () => {
    await editor.write('living/a.txt', A);
    await analyzePath(pathOf('living'));
    await showsUrls(A);
    await editor.write('living/deep/b.txt', B);
    await showsUrls(A, B);
    renameSync(pathOf('living/a.txt'), pathOf('living/z.txt'));
    await showsUrls(B, A);
    rmSync(pathOf('living/deep'), { recursive: true });
    await showsUrls(A);
  });

  it('follows a rename in the editor, and says when its file is gone', async () => {
    await analyzePath(await editor.write('before.txt', A));
    await showsUrls(A);
    await editor.evaluate(
      ({ Uri, workspace, WorkspaceEdit }, from, to) => {
        const edit = new WorkspaceEdit();
        edit.renameFile(Uri.file(from), Uri.file(to));
        return workspace.applyEdit(edit);
      },
      pathOf('before.txt'),
      pathOf('after.txt'),
    );
    await panel().getByRole('heading', { name: 'after.txt' }).waitFor();

    rmSync(pathOf('after.txt'));
    await alert('after.txt was not read. It no longer exists.').waitFor();
    await exportAs('List, as written');
    await editor.saveAs('never.txt');
    await alert('Nothing was exported').waitFor();
    await editor.write('after.txt', B);
    await showsUrls(B);
    await alert('no longer exists').waitFor({ state: 'hidden' });
  });

  it('follows a pasted list to the file that it is saved as', async () => {
    await editor.execute('workbench.action.files.newUntitledFile');
    await editor.page.locator('.monaco-editor.focused').waitFor();
    await editor.page.keyboard.insertText(`${A}\n${B}`);
    await editor.command('URL Lens: Analyze URLs in file');
    await showsUrls(A, B);
    await editor.cursorAt(A);
    await editor.command('File: Save As...');
    await editor.saveAs('pasted.txt');
    await panel().getByRole('heading', { name: 'pasted.txt' }).waitFor();
    await showsUrls(A, B);
  });

  it('follows the compared file', async () => {
    await editor.write('sides/other.txt', A);
    await analyze('sides/main.txt', `${A}\n${B}`);
    await addSource('Compare…', 'other.txt');
    await hasTexts(panel().locator('.tile-count'), ['1', '0', '1', '0']);
    await editor.write('sides/other.txt', `${A}\n${B}\n${C}`);
    await hasTexts(panel().locator('.tile-count'), ['2', '0', '0', '1']);
  });

  it('says that a large file is out of date, and neither jumps nor exports by its old rows', async () => {
    const filler = `${A}/${'x'.repeat(1000)}\n`;
    const count = Math.ceil(LIMITS.followedBytes / filler.length);
    const path = await editor.write('large.txt', `${filler.repeat(count)}${B}\n`);
    await analyzePath(path);
    await panel().getByLabel('Search URLs').fill('/b');
    await showsUrls(B);
    appendFileSync(path, `${B}2\n`);
    await alert('large.txt has changed, so what is shown is out of date.').waitFor();
    await panel().locator('#row-0').click();
    await alert('Read it again to go to its lines.').waitFor();
    await exportAs('List, as written');
    await editor.saveAs('large-out.txt');
    await hasFile('large-out.txt', `${B}\n${B}2\n`);
    await alert('out of date').waitFor({ state: 'hidden' });
  });

  it('keeps a revealed secret with its own URL', async () => {
    const [first, second] = ['f1rstS3cretValue0001', 's3condS3cretValue002'];
    await analyze('revealed.txt', [A, `${B}?token=${first}`, `${C}?token=${second}`].join('\n'));
    await panel().locator('#row-1').click();
    await button('Reveal secrets').click();
    await panel().getByText(first).first().waitFor();
    await deleteLineOf(A);
    await button('revealed.txt:1').waitFor();
    await panel().getByText(first).first().waitFor();
    await deleteLineOf(B);
    await panel().getByText('no longer in the source').waitFor();
    assert.doesNotMatch(await panel().locator('body').innerHTML(), /S3cret/);
  });

  it('holds a filter by a masked value', async () => {
    await analyze('masked.txt', [A, `${B}?token=f1rstS3cretValue0001`, `${C}?token=s3condS3cretValue002`].join('\n'));
    await tab('Parameters').click();
    await panel().locator('.top-value').first().click();
    await showsLines(2);
    await deleteLineOf(A);
    await hasTotals('2 URLs');
    await showsLines(1);
    await panel().locator('.filter-bar .chip').waitFor();
  });

  it('holds a filter by a cluster when a toggle changes, and says when a filter no longer applies', async () => {
    await analyze('cluster.csv', ['Page,Author', `${A}/,Ann`, `${B},Ann`, `${A},Ann`, `${A}/#top,Ann`].join('\n'));
    await panel().getByRole('region', { name: 'Count by' }).getByRole('combobox').selectOption('Author');
    await panel().locator('.bar', { hasText: 'Ann' }).click();
    await tab('Duplicates').click();
    await panel().locator('.cluster').getByRole('button', { name: '3 URLs' }).click();
    await showsLines(2, 4, 5);
    await panel().getByLabel('trailing slash').uncheck();
    await showsLines(2, 5);

    await editor.select('Author');
    await editor.page.keyboard.insertText('Writer');
    await panel().getByText('The filter “Author: Ann” is not in use.').waitFor();
    await hasChips('Author: Ann', `Page: ${A}/`);
    await tab('Overview').click();
    await tile('Internal').waitFor();
  });
});

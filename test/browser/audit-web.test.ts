import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchEditor } from '../support/launch.mjs';
import { eventually } from '../support/shared';

describe('in the web-worker host, the audit', () => {
  it('reads a packed log in a worker of its own, filters and exports', async () => {
    const editor = await launchEditor({ vsix: '', isForWeb: true });
    try {
      const log = readFileSync(join(editor.workspace, 'site/access.log'), 'utf8');
      const path = await editor.write('access.log.gz', gzipSync(log));
      await editor.evaluate((vscode, file) => vscode.commands.executeCommand('urlLens.analyzeFiles', vscode.Uri.file(file)), path);
      const panel = editor.panel();
      await panel.getByRole('region', { name: 'Status' }).getByText('301').click();
      await panel.getByRole('status').filter({ hasText: ' of ' }).waitFor();
      await panel.getByRole('button', { name: 'Export…' }).click();
      await panel.getByRole('button', { name: 'List, as written' }).click();
      await editor.saveAs('moved.txt');
      const moved = [...log.matchAll(/GET (\S+) HTTP\/1.1" 301/g)].map((match) => `${match[1]}\n`).join('');
      await eventually(() => assert.equal(readFileSync(join(editor.workspace, 'moved.txt'), 'utf8'), moved));
    } finally {
      await editor.close();
    }
  });
});

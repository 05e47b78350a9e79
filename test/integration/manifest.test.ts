import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { DEFAULT_PAGE_TYPES } from '../../src/core/audit';
import { useExtension } from './support';

describe('the manifest', () => {
  useExtension();

  it('lists only commands that exist', async () => {
    const { commands } = vscode.extensions.getExtension('url-lens.url-lens').packageJSON.contributes;
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      commands.map(({ command }) => command).filter((command) => !registered.includes(command)),
      [],
    );
  });

  it("has the command line's default page types", () => {
    const { defaultValue } = vscode.workspace.getConfiguration('urlLens').inspect('audit.pageTypes');
    assert.equal(JSON.stringify(defaultValue), JSON.stringify(DEFAULT_PAGE_TYPES));
  });
});

// The command of version 0.1 that no other test runs. test/unit/release has the list of them all.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, run, useExtension } from './support';

describe('"Analyze URLs in workspace"', () => {
  useExtension();

  it('opens an audit of the open folder', async () => {
    await run('analyzeWorkspace');
    await eventually(() => assert.match(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs)[0].label, /^URLs: Workspace$/));
  });
});

import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../lib/root.mjs';
import { temporaryFolder } from '../lib/temporary.mjs';

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'editor.minimap.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  // code-server saves by itself and desktop does not.
  'files.autoSave': 'off',
  // So that a new file is the same on Windows.
  'files.eol': '\n',
};

/** A clean, temporary home for one editor, with a copy of the sample as its workspace. `args` suit desktop and code-server. */
export function createProfile(settings = {}) {
  const folder = temporaryFolder();
  const workspace = join(folder, 'url-lens-sample');
  const extensions = join(folder, 'extensions');
  cpSync(join(root, 'media/sample'), workspace, { recursive: true });
  mkdirSync(extensions);
  mkdirSync(join(folder, 'data/User'), { recursive: true });
  writeFileSync(join(folder, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }, undefined, 2));
  const args = ['--user-data-dir', join(folder, 'data'), '--extensions-dir', extensions, '--disable-telemetry'];
  return { folder, workspace, extensions, args };
}

/** Less what an editor's own terminal sets, which would hand the work to that editor. */
export function editorEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VSCODE_|ELECTRON_|CODE_SERVER_)/.test(name)));
}

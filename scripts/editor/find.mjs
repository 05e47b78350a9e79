// Chooses the editor: URL_LENS_EDITOR, one that is installed, conda-forge's code-server, or a download of VS Code.
import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { root } from '../lib/root.mjs';
import { which } from '../lib/which.mjs';

const CONDA_PREFIX = join(homedir(), '.cache/url-lens/code-server');
const CONDA_SERVER = join(CONDA_PREFIX, 'bin/code-server');
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
const isServer = (path) => basename(path).includes('code-server');

function namedEditor() {
  const name = process.env.URL_LENS_EDITOR;
  const path = name && which(name);
  if (name && !path) throw new Error(`URL_LENS_EDITOR names ${name}, which does not exist.`);
  return path || undefined;
}

/** The `code` command detaches and hides the output, so the application behind it is needed. */
function applicationOf(command) {
  const folder = dirname(realpathSync(command));
  const name = basename(command, '.cmd');
  return which(...[`../${name}`, '../../../MacOS/Code', '../../../MacOS/Electron'].map((path) => join(folder, path)));
}

function installedDesktop() {
  return ['/snap/code/current/usr/share/code/bin/code', 'code', '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code']
    .map((command) => which(command))
    .map((command) => command && applicationOf(command))
    .find(Boolean);
}

function installServer() {
  const micromamba = which(process.env.MAMBA_EXE ?? 'micromamba');
  if (!micromamba || process.platform === 'win32') return undefined;
  console.log(`Installing code-server in ${CONDA_PREFIX}`);
  const args = [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    CONDA_PREFIX,
    '--override-channels',
    '--channel',
    'conda-forge',
    'code-server=4.114',
  ];
  execFileSync(micromamba, args, { stdio: 'inherit' });
  return CONDA_SERVER;
}

async function downloadDesktop() {
  if (!hasDisplay) throw new Error('Desktop VS Code needs a display. Run this under xvfb-run, or install code-server or micromamba.');
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  return downloadAndUnzipVSCode({ cachePath: join(root, '.vscode-test') });
}

/** The path of code-server, installed first if need be. Undefined where there is no way to get it. */
export function findServer() {
  const named = namedEditor();
  return named && isServer(named) ? named : (which('code-server', CONDA_SERVER) ?? installServer());
}

/** Gives `{ server }` or `{ desktop }`, the path of the program. */
export async function findEditor() {
  const named = namedEditor();
  if (named) return isServer(named) ? { server: named } : { desktop: applicationOf(named) ?? named };
  const desktop = hasDisplay && installedDesktop();
  if (desktop) return { desktop };
  const server = findServer();
  return server ? { server } : { desktop: await downloadDesktop() };
}

// Chooses the editor: URL_LENS_EDITOR, one that is installed, conda-forge's code-server, or a download of VS Code.
import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { root } from '../lib/root.mjs';
import { which } from '../lib/which.mjs';
import { applicationOf, installedApplication } from './application.mjs';

const CONDA_PREFIX = join(homedir(), '.cache/url-lens/code-server');
const CONDA_SERVER = join(CONDA_PREFIX, 'bin/code-server');
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

function namedEditor() {
  const name = process.env.URL_LENS_EDITOR;
  if (!name) return {};
  const path = which(name);
  if (path && basename(path).includes('code-server')) return { server: path };
  // A wrapper of the user's own is started as it is.
  const desktop = applicationOf(path ?? resolve(name)) ?? path;
  if (!desktop) throw new Error(`URL_LENS_EDITOR names ${name}, which does not exist.`);
  return { desktop };
}

const findDesktop = () => namedEditor().desktop ?? (hasDisplay ? installedApplication() : undefined);

function installServer() {
  const micromamba = which(process.env.MAMBA_EXE ?? 'micromamba');
  if (!micromamba) return undefined;
  console.log(`Installing code-server in ${CONDA_PREFIX}`);
  const source = ['--override-channels', '--channel', 'conda-forge', 'code-server=4.114'];
  execFileSync(micromamba, ['create', '--yes', '--quiet', '--prefix', CONDA_PREFIX, ...source], { stdio: 'inherit' });
  return CONDA_SERVER;
}

async function downloadDesktop() {
  if (!hasDisplay) throw new Error('Desktop VS Code needs a display. Run this under xvfb-run, or install code-server or micromamba.');
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  // For a Mac it answers with a name that VS Code no longer has. The releases that know this need Node 22.
  return applicationOf(await downloadAndUnzipVSCode({ cachePath: join(root, '.vscode-test') }));
}

/** The path of code-server, if any. It is installed only where there is no other editor, and its launcher is not for Windows. */
export function findServer() {
  if (process.platform === 'win32') return undefined;
  return namedEditor().server ?? which('code-server', CONDA_SERVER) ?? (findDesktop() ? undefined : installServer());
}

/** Gives `{ server }` or `{ desktop }`, the path of the program. */
export async function findEditor() {
  const desktop = !namedEditor().server && findDesktop();
  if (desktop) return { desktop };
  const server = findServer();
  return server ? { server } : { desktop: await downloadDesktop() };
}

// Where desktop VS Code is on each system. Its `code` command detaches and hides the output, so the application itself is needed.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { which } from '../lib/which.mjs';

const firstGroup = (pattern, path) => (existsSync(path) ? pattern.exec(readFileSync(path, 'utf8'))?.[1] : undefined);

/** The bundle names its program, which was `Electron` and is now `Code`. */
function inMacBundle(bundle) {
  const name = firstGroup(/<key>CFBundleExecutable<\/key>\s*<string>(.+?)<\/string>/, join(bundle, 'Contents/Info.plist'));
  return name && join(bundle, 'Contents/MacOS', name);
}

/** Node cannot start a `.cmd` file without a shell. The file names its program, such as `Code - Insiders.exe`. */
function behindWindowsCommand(command) {
  const path = firstGroup(/"%~dp0([^"]+\.exe)"/i, command);
  return path && join(dirname(command), ...path.split('\\'));
}

function candidateFor(path) {
  const [bundle] = /^.*\.app(?=[/\\]Contents[/\\]|[/\\]?$)/.exec(path) ?? [];
  if (bundle) return inMacBundle(bundle);
  if (/\.cmd$/i.test(path)) return behindWindowsCommand(path);
  // A command lies in a folder of its own, below the application.
  return /^(?:bin|remote-cli)$/.test(basename(dirname(path))) ? join(path, '../..', basename(path)) : path;
}

/** The application that `path` is, starts or lies in. Undefined for a command that has none, as in WSL or a remote terminal. */
export function applicationOf(path) {
  const candidate = candidateFor(existsSync(path) ? realpathSync(path) : path);
  return candidate && which(candidate);
}

/** The command on the PATH, which an installation on a Mac lacks by default, and then the usual folders. */
export function installedApplication() {
  const windowsFolders = [process.env.LOCALAPPDATA && join(process.env.LOCALAPPDATA, 'Programs'), process.env.ProgramFiles];
  return [
    which('code'),
    '/snap/code/current/usr/share/code/code',
    ...['/', homedir()].map((folder) => join(folder, 'Applications/Visual Studio Code.app')),
    ...windowsFolders.map((folder) => folder && join(folder, 'Microsoft VS Code/Code.exe')),
  ]
    .map((path) => path && applicationOf(path))
    .find(Boolean);
}

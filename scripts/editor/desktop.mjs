import { spawn } from 'node:child_process';
import { atExit } from '../lib/temporary.mjs';
import { editorEnvironment } from './profile.mjs';

/** Starts desktop VS Code on the workspace. `paths` may hold extensionDevelopmentPath, extensionTestsPath and openFile. */
export function startDesktop(program, profile, { openFile, ...paths }) {
  const args = [
    profile.workspace,
    ...(openFile ? [openFile] : []),
    ...profile.args,
    ...Object.entries(paths).map(([key, path]) => `--${key}=${path}`),
    '--skip-welcome',
    '--skip-release-notes',
    '--disable-workspace-trust',
    '--disable-updates',
    // Electron's sandbox does not start as root, nor from a download that root did not unpack.
    ...(process.getuid?.() === 0 || program.includes('.vscode-test') ? ['--no-sandbox', '--disable-gpu-sandbox'] : []),
  ];
  const child = spawn(program, args, { env: editorEnvironment(), stdio: ['ignore', 'pipe', 'inherit'] });
  atExit(() => child.kill());
  return child;
}

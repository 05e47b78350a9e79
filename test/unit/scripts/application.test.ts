// The folders are laid out as VS Code's installers lay them out.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { applicationOf } from '../../../scripts/editor/application.mjs';
import { project } from '../cli/support';

const APP = 'Visual Studio Code.app';
const onPosix = process.platform === 'win32' ? it.skip : it;

const mac = (program) =>
  project({
    [`${APP}/Contents/Info.plist`]: `<dict>\n\t<key>CFBundleDisplayName</key>\n\t<string>Other</string>
\t<key>CFBundleExecutable</key>\n\t<string>${program}</string>\n</dict>`,
    [`${APP}/Contents/MacOS/${program}`]: '',
    [`${APP}/Contents/Resources/app/bin/code`]: '',
  });

describe('the application of desktop VS Code', () => {
  for (const program of ['Electron', 'Code', 'Code - Insiders']) {
    it(`is found on a Mac when it is called ${program}`, () => {
      const { path } = mac(program);
      // The last is what @vscode/test-electron answers, whether or not it exists.
      for (const start of [APP, `${APP}/Contents/Resources/app/bin/code`, `${APP}/Contents/MacOS/Electron`]) {
        assert.equal(applicationOf(path(start)), path(`${APP}/Contents/MacOS/${program}`));
      }
    });
  }

  for (const [command, program] of Object.entries({ 'code.cmd': 'Code.exe', 'code-insiders.CMD': 'Code - Insiders.exe' })) {
    it(`is found on Windows behind ${command}`, () => {
      const launcher = `@echo off\r\n"%~dp0..\\${program}" "%~dp0..\\0123abc\\resources\\app\\out\\cli.js" %*\r\n`;
      const { path } = project({ [`VS Code/bin/${command}`]: launcher, [`VS Code/${program}`]: '' });
      assert.equal(applicationOf(path(`VS Code/bin/${command}`)), path(`VS Code/${program}`));
      assert.equal(applicationOf(path(`VS Code/${program}`)), path(`VS Code/${program}`));
    });
  }

  onPosix('is found on Linux through the link on the PATH', () => {
    const { path } = project({ 'share/code/bin/code': '', 'share/code/code': '', 'bin/other': '' });
    symlinkSync(path('share/code/bin/code'), path('bin/code'));
    assert.equal(applicationOf(path('bin/code')), path('share/code/code'));
  });

  onPosix('is not a command that hands over to another machine or system', () => {
    const { path } = project({ 'wsl/bin/code': '', 'wsl/Code.exe': '', 'server/bin/remote-cli/code': '', 'shims/code.cmd': '@other %*' });
    for (const command of ['wsl/bin/code', 'server/bin/remote-cli/code', 'shims/code.cmd']) {
      assert.equal(applicationOf(path(command)), undefined, command);
    }
  });

  it('is not found where there is none', () => {
    assert.equal(applicationOf(project().path(APP)), undefined);
  });
});

// A real editor for a one-off script (browser tests import ./shared instead). editor.mjs lists what it can do.
//
//   const editor = await launchEditor();
//   await editor.open('a.md', 'See https://example.com/?a=1');
//   await editor.hover('example.com');
//   await editor.screenshot('out/hover.png');
//   await editor.close();
//
// The sources are built afresh, unless URL_LENS_VSIX or `vsix` names a package to install instead.
// `isForWeb` runs them in the web-worker host.
import { launchBrowser } from '../../scripts/editor/browser.mjs';
import { findServer } from '../../scripts/editor/find.mjs';
import { createProfile } from '../../scripts/editor/profile.mjs';
import { installVsix, startServer } from '../../scripts/editor/server.mjs';
import { stageExtension } from '../../scripts/lib/stage.mjs';
import { temporaryFolder } from '../../scripts/lib/temporary.mjs';
import { Editor } from './editor.mjs';
import { Remote } from './remote.mjs';
import { TIMEOUT } from './until.mjs';

const STEADY = {
  'editor.cursorBlinking': 'solid',
  'editor.stickyScroll.enabled': false,
  'workbench.reduceMotion': 'on',
  'workbench.editorLargeFileConfirmation': 1024,
};

export async function launchEditor({ vsix = process.env.URL_LENS_VSIX, settings, isForWeb, width = 1400, height = 900, scale = 1 } = {}) {
  const program = findServer();
  if (!program) throw new Error('This needs code-server, or micromamba to install it.');
  const profile = createProfile({ ...STEADY, ...settings });
  // Before any install, since the editor lists the extensions folder only once.
  const remote = new Remote(profile);
  const isInstalled = vsix && !isForWeb;
  if (isInstalled) installVsix(program, profile, vsix);
  const paths = isInstalled ? {} : { extensionDevelopmentPath: await stageExtension(temporaryFolder(), isForWeb, vsix) };

  const browser = await launchBrowser();
  const server = await startServer(program, profile);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale, permissions });
  page.setDefaultTimeout(TIMEOUT);
  page.setDefaultNavigationTimeout(4 * TIMEOUT);
  await page.goto(server.address(paths));

  const editor = new Editor(page, profile.workspace, remote, async () => {
    await browser.close();
    remote.close();
    server.stop();
  });
  await editor.reset();
  return editor;
}

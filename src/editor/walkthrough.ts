// The commands behind the walkthrough's buttons and the links of the sample's README. Each opens a sample file and starts one job on it.
import * as vscode from 'vscode';

const { commands, Uri, window, workspace } = vscode;

/** Also the name of the folder that `npm start` opens. */
const FOLDER = 'url-lens-sample';

/** Those of media/sample. A web extension cannot list its own files. */
const SAMPLE_FILES = [
  ...['README.md', 'config.json', 'moved.md', 'shop.env', 'urls.txt'],
  ...['access.log', 'crawl.csv', 'old-urls.txt', 'redirects.csv', 'robots.txt', 'search.csv', 'sitemap.xml'].map((name) => `site/${name}`),
];

interface Trial {
  readonly file: string;
  /** The text at which the cursor is put. */
  readonly at?: string;
  readonly run: (uri: vscode.Uri) => Thenable<unknown>;
}

/** The file and its audit stand side by side, and need the window's width. */
async function audit(uri: vscode.Uri): Promise<void> {
  await commands.executeCommand('workbench.action.closeSidebar');
  await commands.executeCommand('urlLens.analyzeFile', uri);
}

const TRIALS: Readonly<Record<string, Trial>> = {
  hover: { file: 'README.md', at: 'login.example.com', run: () => commands.executeCommand('editor.action.showHover') },
  fix: { file: 'README.md', at: 'Docs.Example.com', run: () => commands.executeCommand('editor.action.quickFix') },
  inspect: { file: 'README.md', at: 'login.example.com', run: () => commands.executeCommand('urlLens.inspect') },
  auditLog: { file: 'site/access.log', run: audit },
  auditCrawl: { file: 'site/crawl.csv', run: audit },
  rewrite: { file: 'moved.md', at: 'old.example.com/install', run: (uri) => commands.executeCommand('urlLens.rewriteUrls', uri, [uri]) },
};

/** A copy that the user may edit. Edits stay, and a deleted file comes back. */
async function copyOfSample({ extensionUri, globalStorageUri }: vscode.ExtensionContext): Promise<vscode.Uri> {
  const folder = Uri.joinPath(globalStorageUri, FOLDER);
  for (const name of SAMPLE_FILES) {
    const copy = Uri.joinPath(folder, name);
    const write = async (): Promise<void> =>
      workspace.fs.writeFile(copy, await workspace.fs.readFile(Uri.joinPath(extensionUri, 'media/sample', name)));
    await workspace.fs.stat(copy).then(undefined, write);
  }
  return folder;
}

/** A link in the sample's README stays in that README's folder. */
function folderOfActiveSample(): vscode.Uri | undefined {
  const uri = window.activeTextEditor?.document.uri;
  return uri?.path.endsWith(`/${FOLDER}/README.md`) ? Uri.joinPath(uri, '..') : undefined;
}

async function start({ file, at = '', run }: Trial, context: vscode.ExtensionContext): Promise<void> {
  const folder = folderOfActiveSample() ?? (await copyOfSample(context));
  const document = await workspace.openTextDocument(Uri.joinPath(folder, file));
  // In any letter case, since the user may have normalized it.
  const cursor = document.positionAt(Math.max(0, document.getText().toLowerCase().indexOf(at.toLowerCase())));
  await window.showTextDocument(document, { preview: false, selection: new vscode.Range(cursor, cursor) });
  await run(document.uri);
}

export const registerWalkthrough = (context: vscode.ExtensionContext): vscode.Disposable =>
  vscode.Disposable.from(
    ...Object.entries(TRIALS).map(([name, trial]) => commands.registerCommand(`urlLens.try.${name}`, () => start(trial, context))),
  );

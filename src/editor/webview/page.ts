import * as vscode from 'vscode';

/** Loads dist/webview/`name`.js and .css, and allows nothing else: no inline code, no images, no requests. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri, name: string, title: string): void {
  const folder = vscode.Uri.joinPath(extensionUri, 'dist', 'webview');
  const address = (extension: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, `${name}.${extension}`)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'; base-uri 'none'; form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
  ].join('; ');
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <link rel="stylesheet" href="${address('css')}">
  </head>
  <body><script nonce="${nonce}" src="${address('js')}"></script></body>
</html>`;
}

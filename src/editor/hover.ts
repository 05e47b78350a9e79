import * as vscode from 'vscode';
import { hoverContent } from './hover-content';
import { urlAt } from './url-in-document';

export const registerHover = (): vscode.Disposable =>
  vscode.languages.registerHoverProvider('*', {
    provideHover(document, position) {
      const url = urlAt(document, position);
      return url && new vscode.Hover(hoverContent(url), url.range);
    },
  });

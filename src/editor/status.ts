import * as vscode from 'vscode';

const STATUS_MILLISECONDS = 5000;

/** For a result that needs no answer. */
export const showStatus = (message: string): void => void vscode.window.setStatusBarMessage(message, STATUS_MILLISECONDS);

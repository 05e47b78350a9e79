import * as vscode from 'vscode';
import { COPY_FORMS } from '../../core/convert/copy';
import { decode, decodeForm, ENCODERS } from '../../core/convert/encoding';
import { fromPunycode, toPunycode } from '../../core/convert/host';
import { copySelections } from './copy';
import { convertHosts } from './hosts';
import { decodeSelections, encodeSelections } from './rewrite';

/** Each gives what the user must be told, if anything. A notification makes links of its text, so that never quotes the document. */
const COMMANDS: Readonly<Record<string, (editor: vscode.TextEditor) => Promise<string | undefined>>> = {
  encodeComponent: (editor) => encodeSelections(editor, ENCODERS.component),
  encodePath: (editor) => encodeSelections(editor, ENCODERS.path),
  encodeForm: (editor) => encodeSelections(editor, ENCODERS.form),
  decode: (editor) => decodeSelections(editor, decode),
  decodeForm: (editor) => decodeSelections(editor, decodeForm),
  hostToPunycode: (editor) => convertHosts(editor, toPunycode, 'There is no international host here to write in Punycode.'),
  hostFromPunycode: (editor) => convertHosts(editor, fromPunycode, 'There is no host in valid Punycode here.'),
  copyNormalized: (editor) => copySelections(editor, COPY_FORMS.normalized),
  copyWithoutTracking: (editor) => copySelections(editor, COPY_FORMS.withoutTracking),
  copyRedacted: (editor) => copySelections(editor, COPY_FORMS.redacted),
  copyAsJson: (editor) => copySelections(editor, COPY_FORMS.json),
  copyAsCurl: (editor) => copySelections(editor, COPY_FORMS.curl),
  copyAsPython: (editor) => copySelections(editor, COPY_FORMS.python),
  copyAsJavaScript: (editor) => copySelections(editor, COPY_FORMS.javaScript),
};

/** A command's result is the message that it showed. */
export const registerConvertCommands = (): vscode.Disposable =>
  vscode.Disposable.from(
    ...Object.entries(COMMANDS).map(([name, run]) =>
      vscode.commands.registerCommand(`urlLens.${name}`, async () => {
        const editor = vscode.window.activeTextEditor;
        const message = editor ? await run(editor) : 'Open a text file first.';
        if (message) void vscode.window.showInformationMessage(message);
        return message;
      }),
    ),
  );

// The Node bundle has thread.node.ts in this file's place: see esbuild.js.
import * as vscode from 'vscode';
import type { Thread } from '../../worker/channel';

/** Starts from a blob, because the editor refuses a worker whose address is on a remote machine. */
export function startThread(extensionUri: vscode.Uri): Thread {
  const started = Promise.resolve(vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'extension.web.js'))).then(
    (code) => new Worker(URL.createObjectURL(new Blob([code as BlobPart], { type: 'text/javascript' }))),
  );
  const whenStarted = (act: (worker: Worker) => void): void => void started.then(act, () => undefined);
  return {
    post: (message) => whenStarted((worker) => worker.postMessage(message)),
    listen(onMessage, onError) {
      started.catch((error: unknown) => onError(String(error)));
      whenStarted((worker) => {
        worker.onmessage = ({ data }) => onMessage(data);
        worker.onerror = ({ message }) => onError(message);
      });
    },
    end: () => whenStarted((worker) => worker.terminate()),
  };
}

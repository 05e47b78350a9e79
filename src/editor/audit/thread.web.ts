// The Node bundle has thread.node.ts in this file's place: see esbuild.js.
import * as vscode from 'vscode';
import type { Port } from '../../worker/channel';

export type Thread = Port & vscode.Disposable;

/** Starts from a blob, because the editor refuses a worker whose address is on a remote machine. */
export function startThread(extensionUri: vscode.Uri): Thread {
  const started = Promise.resolve(vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'dist', 'worker.web.js'))).then(
    (code) => new Worker(URL.createObjectURL(new Blob([code as BlobPart], { type: 'text/javascript' }))),
  );
  const whenStarted = (act: (worker: Worker) => void): void => void started.then(act, () => undefined);
  return {
    post: (message) => whenStarted((worker) => worker.postMessage(message)),
    listen(onMessage, onEnd) {
      started.catch(() => onEnd('The analysis could not be started.'));
      whenStarted((worker) => {
        worker.onmessage = ({ data }) => onMessage(data);
        worker.onerror = ({ message }) => onEnd(`The analysis stopped: ${message}`);
      });
    },
    dispose: () => whenStarted((worker) => worker.terminate()),
  };
}

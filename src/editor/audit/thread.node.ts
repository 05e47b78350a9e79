import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Port } from '../../worker/channel';

export function startThread(extensionUri: { readonly fsPath: string }): Port & { dispose(): void } {
  const worker = new Worker(join(extensionUri.fsPath, 'dist', 'worker.js'));
  return {
    post: (message) => worker.postMessage(message),
    listen: (onMessage, onEnd) =>
      worker.on('message', onMessage).on('error', ({ message }: Error) => onEnd(`The analysis stopped: ${message}`)),
    dispose: () => void worker.terminate(),
  };
}

import type * as vscode from 'vscode';
import type { Job } from '../core/text/job';

/** Work for this long, then let the extension host answer others. */
const SLICE_MILLISECONDS = 8;

/** Runs `job` in slices. Gives undefined if it is cancelled first. */
export async function runInSlices<Result>(
  job: Job<Result>,
  token: Pick<vscode.CancellationToken, 'isCancellationRequested'>,
  onProgress?: (share: number) => void,
): Promise<Result | undefined> {
  for (let pauseAt = Date.now() + SLICE_MILLISECONDS; !token.isCancellationRequested;) {
    const step = job.next();
    if (step.done) return step.value;
    if (Date.now() < pauseAt) continue;
    onProgress?.(step.value);
    await new Promise<void>((resolve) => setTimeout(resolve, 0));
    pauseAt = Date.now() + SLICE_MILLISECONDS;
  }
  return undefined;
}

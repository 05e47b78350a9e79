import * as vscode from 'vscode';
import type { Job } from '../../core/text/job';
import { runInSlices } from '../slices';

/** Work of which only the latest matters. */
export class Latest implements vscode.Disposable {
  private source = new vscode.CancellationTokenSource();
  private isDisposed = false;

  /** Cancels the work before, and gives the token for the next. */
  next(): vscode.CancellationToken {
    this.source.cancel();
    if (!this.isDisposed) this.source = new vscode.CancellationTokenSource();
    return this.source.token;
  }

  get token(): vscode.CancellationToken {
    return this.source.token;
  }

  dispose(): void {
    this.isDisposed = true;
    this.source.cancel();
  }
}

/** Runs jobs one after another, so that the first answer comes early, and fills idle time with `spare`. */
export class Queue implements vscode.Disposable {
  private readonly queued = new Latest();
  private readonly idle = new Latest();
  private last: Promise<unknown> = Promise.resolve();
  private busy = Promise.resolve();

  constructor(private readonly spare: () => Job<void> | undefined) {}

  /** Undefined if `clear` comes first. */
  run<Result>(job: Job<Result>): Promise<Result | undefined> {
    const { token } = this.queued;
    const result = this.last.then(() => runInSlices(job, token));
    this.last = result.catch(() => undefined);
    this.giveWayTo(this.last);
    return result;
  }

  /** Stops the spare work until `work` and the queue are done. `work` never rejects. */
  giveWayTo(work: Promise<unknown>): void {
    const token = this.idle.next();
    this.busy = Promise.all([this.busy, work]).then(() => undefined);
    void this.busy.then(async () => {
      // The reply goes out before the spare work begins.
      await new Promise((resolve) => setTimeout(resolve));
      const spare = this.spare();
      if (spare) await runInSlices(spare, token);
    });
  }

  clear(): void {
    this.queued.next();
  }

  dispose(): void {
    this.queued.dispose();
    this.idle.dispose();
  }
}

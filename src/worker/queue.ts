import { type Job, runInSlices } from '../core/text/job';
import type { Cancellation } from './protocol';

/** The page asks for its counts as soon as it has the view. */
const IDLE_MILLISECONDS = 300;

/** Runs jobs one after another, so that the first answer comes early, and fills idle time with a spare one. */
export class Queue {
  private token: Cancellation = { isCancellationRequested: false };
  private idle: Cancellation = { isCancellationRequested: false };
  private last: Promise<unknown> = Promise.resolve();
  private spare: Job<void> | undefined;

  /** Undefined if `clear` comes first. */
  run<Result>(job: Job<Result>): Promise<Result | undefined> {
    const { token } = this;
    const result = this.last.then(() => runInSlices(job, token));
    this.last = result.catch(() => undefined);
    this.setSpare(this.spare);
    return result;
  }

  clear(): void {
    this.token.isCancellationRequested = true;
    this.token = { isCancellationRequested: false };
  }

  /** It goes on where it was after each interruption. If it fails, so will the question that needs its work. */
  setSpare(spare: Job<void> | undefined): void {
    this.idle.isCancellationRequested = true;
    const idle = (this.idle = { isCancellationRequested: false });
    this.spare = spare;
    if (spare) void this.last.then(() => setTimeout(() => void runInSlices(spare, idle).catch(() => undefined), IDLE_MILLISECONDS));
  }
}

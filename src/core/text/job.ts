/** Long work in slices of a few milliseconds. Each yield gives the share done so far, and lets the caller pause or drop the job. */
export type Job<Result> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

// Browsers, workers and Node all have it.
declare function setTimeout(run: () => void, milliseconds: number): unknown;

/** Work for this long, then let the thread answer others. */
const SLICE_MILLISECONDS = 8;

/** Runs `job` in slices. Gives undefined if it is cancelled first. */
export async function runInSlices<Result>(
  job: Job<Result>,
  token: { readonly isCancellationRequested: boolean },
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

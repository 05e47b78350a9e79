/** Long work in slices of a few milliseconds. Each yield gives the share done so far, and lets the caller pause or drop the job. */
export type Job<Result> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

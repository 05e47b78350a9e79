import type { Job } from '../../text/job';

export interface Exported {
  /** Lines or records, less the header. */
  readonly rows: number;
  /** Of those. A data export is exact, so tell the user. Always 0 for a report, which is masked. */
  readonly withSecrets: number;
  /** Unreadable entries, which a list of URLs leaves out. */
  readonly leftOut: number;
}

/** A file in pieces, to be written as UTF-8. Each takes a few milliseconds to make, and can be empty. */
export type Chunks = Generator<string, Exported, void>;

/** Runs a job inside an export. After each slice it gives the lines that the job has pushed. */
export function* draining<Result>(job: Job<Result>, lines: string[] = []): Generator<string, Result, void> {
  for (;;) {
    const step = job.next();
    yield lines.splice(0).join('');
    if (step.done) return step.value;
  }
}

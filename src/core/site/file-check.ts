import type { Job } from '../text/job';
import type { Edit, Span } from '../text/span';
import type { FileRuleId } from '../vocabulary/file-rules';

export interface FileFinding extends Span {
  readonly rule: FileRuleId;
  readonly message: string;
  /** Its edits are in the file, in the file's own escaping. */
  readonly fix?: { readonly title: string; readonly edits: Edit[] };
}

/** What can be told only from a file as a whole. */
export interface FileReading {
  /** In order. */
  readonly findings: FileFinding[];
  /** For a redirect map: the rule at `offset`, and the masked addresses that a visitor passes, from its source on. */
  hopsAt?(offset: number): (Span & { readonly hops: string[]; readonly isLoop: boolean }) | undefined;
}

export type FileCheck = (text: string) => Job<FileReading>;

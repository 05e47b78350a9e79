import { type Chunks, exportComparison, type Exported, exportRows, groupFiles, select, sorted, staleGroupFiles } from '../core/audit';
import { joined } from '../core/files/bytes';
import { UTF8_ENCODER } from '../core/files/utf8';
import { runInSlices } from '../core/text/job';
import type { ComparisonFormat, ExportFormat } from '../core/vocabulary/audit-formats';
import type { Filter } from '../core/vocabulary/audit-query';
import type { MigrationCheck } from './migration';
import type { Cancellation, Disk, WriteRequest } from './protocol';
import type { Shown } from './shown';

/** So that the panel's questions and Cancel get through. */
const PAUSE_EVERY_MILLISECONDS = 30;

/** One export, of what was shown when it began. */
export class Exporter {
  readonly token: Cancellation = { isCancellationRequested: false };
  private groups = new Map<string, Filter>();

  constructor(
    readonly shown: Shown,
    private readonly migration: MigrationCheck | undefined,
    private readonly disk: Disk | undefined,
  ) {}

  /** The files to write, and those of `present` that an earlier export may have left. */
  async groupFiles(format: ExportFormat, present: readonly string[]): Promise<{ names: string[]; stale: string[] }> {
    const files = (await runInSlices(groupFiles(this.shown.selection, format), this.token)) ?? [];
    this.groups = new Map(files.map(({ name, filter }) => [name, filter]));
    const names = [...this.groups.keys()];
    return { names, stale: staleGroupFiles(present, names) };
  }

  /** `exported` is unset if it was cancelled. */
  async write(request: WriteRequest): Promise<{ exported?: Exported; bytes?: Uint8Array }> {
    const { token } = this;
    const chunks = await this.chunksOf(request);
    let exported: Exported | undefined;
    async function* texts(): AsyncGenerator<string, void, void> {
      for (let pausedAt = Date.now(); chunks && !token.isCancellationRequested;) {
        const step = chunks.next();
        if (step.done) return void (exported = step.value);
        if (step.value) yield step.value;
        if (Date.now() - pausedAt > PAUSE_EVERY_MILLISECONDS)
          pausedAt = await new Promise((resolve) => setTimeout(() => resolve(Date.now())));
      }
    }
    if (request.path && this.disk) return this.disk.write(request.path, texts()).then(() => ({ exported }));
    const pieces: Uint8Array[] = [];
    for await (const text of texts()) pieces.push(UTF8_ENCODER.encode(text));
    return { exported, bytes: joined(pieces) };
  }

  private async chunksOf({ format, group }: WriteRequest): Promise<Chunks | undefined> {
    const { selection, compared, matches, sort } = this.shown;
    if (compared && matches) return exportComparison(compared.comparison, matches, format as ComparisonFormat);
    const filter = group && this.groups.get(group);
    const redirects = format === 'html' && this.migration ? await runInSlices(this.migration.report(), this.token) : undefined;
    if (!filter) return exportRows(selection, format, { redirects });
    const rows = await runInSlices(select(selection.audit, filter, { weight: selection.weight }), this.token);
    const inOrder = rows && (await runInSlices(sorted(rows, sort), this.token));
    return inOrder && exportRows(inOrder, format);
  }
}

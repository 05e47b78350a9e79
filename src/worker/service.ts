// The audit's worker. It holds the readings of one panel, and answers the extension host's questions about them.
import { type ComparisonRow, type Count, countBy, countGroups, type Exported, type GroupCount, prepare } from '../core/audit';
import { rangeOf, type Ranking, readRows, type Section, sectionOf, select, type Selection } from '../core/audit';
import type { ReportedRule } from '../core/site/redirects';
import { type Job, runInSlices } from '../core/text/job';
import { UserError } from '../core/user-error';
import type { ExportFormat } from '../core/vocabulary/audit-formats';
import { withCondition } from '../core/vocabulary/audit-query';
import type {
  CountRequest,
  RedirectListId,
  RedirectSummary,
  RowDetails,
  RowRange,
  RowReference,
  RowsView,
  ShownRow,
  SourcesView,
} from '../webview/audit/protocol';
import { Channel, type Port, type Remote } from './channel';
import { Exporter } from './exporter';
import { FileStreams } from './file-streams';
import { corpusOf, detailsOf, type FilePlace, filePlaceOf, bookmarkOf, rowOf } from './row-bookmarks';
import type { Cancellation, Disk, HostFunctions, InputFile, RowBookmark, CorpusRequest, ShowRequest, WriteRequest } from './protocol';
import { MigrationCheck } from './migration';
import { Queue } from './queue';
import { type Corpus, readCorpus, readRuleFile, type RuleFile } from './read';
import { type Counted, countedOf, hasField, isSearchHarmless, optionsOf, type Shown, shownOf } from './shown';

/** Its public methods are what the extension host can call. An answer is undefined if the rows have changed in the meantime. */
export class Service {
  private readonly host: Remote<HostFunctions>;
  private readonly streams: FileStreams;
  private readonly readings = new Map<number, { readonly token: Cancellation; content?: Corpus | RuleFile }>();
  private readonly counting = new Queue();
  private showing: Cancellation = { isCancellationRequested: false };
  private revision = 0;
  private excerpts = 0;
  private optionsKey = '';
  private counted: (Counted & { readonly key: string; readonly countsRevision: number }) | undefined;
  private shown: Shown | undefined;
  private migration: MigrationCheck | undefined;
  private exporter: Exporter | undefined;

  constructor(
    port: Port,
    private readonly disk?: Disk,
  ) {
    this.host = new Channel<HostFunctions>(port, this).remote;
    this.streams = new FileStreams(this.host, disk);
  }

  async read(request: CorpusRequest): Promise<SourcesView> {
    const reading: { token: Cancellation; content?: Corpus | RuleFile } = { token: { isCancellationRequested: false } };
    this.readings.set(request.id, reading);
    this.counting.setSpare(undefined);
    reading.content = await (request.purpose === 'robots' || request.purpose === 'redirects' ? readRuleFile : readCorpus)(
      request,
      this.streams,
      this.host,
      reading.token,
    );
    return reading.content.view;
  }

  /** Stops a reading, or frees it. */
  drop(id: number): void {
    const reading = this.readings.get(id);
    if (reading) reading.token.isCancellationRequested = true;
    this.readings.delete(id);
  }

  /** Stops the call before it. */
  async show(request: ShowRequest): Promise<{ view: RowsView; isSearchHarmless: boolean } | undefined> {
    this.showing.isCancellationRequested = true;
    const token = (this.showing = { isCancellationRequested: false });
    this.counting.setSpare(undefined);
    const shown = await runInSlices(this.catchUp(request), token, (share) => void this.host.report({ label: 'Working', share }));
    if (!shown) return undefined;
    this.shown = shown;
    this.counting.setSpare(prepare(shown.a.audit));
    return { view: shown.view, isSearchHarmless: isSearchHarmless(shown.selection) };
  }

  groups(): Promise<GroupCount[] | undefined> {
    return this.ask(countGroups);
  }

  count({ of, limit, within }: CountRequest): Promise<Ranking<Count> | undefined> {
    return this.ask(function* (selection) {
      const { audit, filter, weight } = selection;
      if (!hasField(selection, of.field) && !of.of) return undefined;
      return yield* countBy(within ? yield* select(audit, withCondition(filter, within), { weight }) : selection, of, limit);
    });
  }

  section(topic: string, limit: number): Promise<Section | undefined> {
    const isOffered = this.shown?.view.topics.some(({ id }) => id === topic);
    return isOffered ? this.ask((selection) => sectionOf(selection, topic, limit)) : Promise.resolve(undefined);
  }

  range(field: string): Promise<{ least: string; most: string } | undefined> {
    return this.ask((selection) => rangeOf(selection, field));
  }

  redirects(): Promise<RedirectSummary | undefined> {
    return this.migration ? this.counting.run(this.migration.summary()) : Promise.resolve(undefined);
  }

  redirectList(id: string, limit: number): Promise<Ranking<ReportedRule | string> | undefined> {
    return this.migration ? this.counting.run(this.migration.list(id as RedirectListId, limit)) : Promise.resolve(undefined);
  }

  /** Does not wait for the counts. */
  async rows({ revision, offset, count }: RowRange, fields: readonly string[]): Promise<ShownRow[] | undefined> {
    const shown = this.shownAt(revision);
    const rows = shown && (await runInSlices(readRows(shown.selection, offset, count, fields), { isCancellationRequested: false }));
    return rows?.map((row) => ({ ...row, sourceName: shown?.a.files[row.source].name ?? '' }));
  }

  comparedRows({ revision, offset, count }: RowRange): ComparisonRow[] | undefined {
    const { compared, matches } = this.shownAt(revision) ?? {};
    return matches && compared?.comparison.readRows(matches, offset, count);
  }

  mark({ revision, side, row }: RowReference): RowBookmark | undefined {
    const shown = this.shownAt(revision);
    const corpus = shown && corpusOf(shown, side);
    return corpus && bookmarkOf(corpus, side, row);
  }

  placeOf(mark: RowBookmark): FilePlace | undefined {
    const corpus = this.shown && corpusOf(this.shown, mark.side);
    const row = corpus && rowOf(corpus, mark);
    return corpus && row !== undefined ? filePlaceOf(corpus, row) : undefined;
  }

  /** Of every row that passes the filter. */
  places(): FilePlace[] {
    const { shown } = this;
    return shown ? Array.from(shown.selection.order, (row) => filePlaceOf(shown.a, row)) : [];
  }

  async details(mark: RowBookmark, reveal: boolean): Promise<RowDetails | undefined> {
    const { shown } = this;
    const row = shown && rowOf(shown.a, mark);
    return shown && row !== undefined ? runInSlices(detailsOf(shown, row, reveal), { isCancellationRequested: false }) : undefined;
  }

  /** Stops the call before it, which may have gigabytes left to pass over. */
  excerpt(file: InputFile, skipped: number, count: number): Promise<string> {
    const turn = ++this.excerpts;
    return this.streams.excerpt(file, skipped, count, () => {
      if (turn !== this.excerpts) throw new UserError('Another row was chosen.');
    });
  }

  beginExport(): void {
    this.stopExport();
    this.exporter = this.shown && new Exporter(this.shown, this.migration, this.disk);
  }

  async groupFiles(format: ExportFormat, present: readonly string[]): Promise<{ names: string[]; stale: string[] }> {
    return this.exporter?.groupFiles(format, present) ?? { names: [], stale: [] };
  }

  async write(request: WriteRequest): Promise<{ exported?: Exported; bytes?: Uint8Array }> {
    return this.exporter?.write(request) ?? {};
  }

  stopExport(): void {
    if (this.exporter) this.exporter.token.isCancellationRequested = true;
    this.exporter = undefined;
  }

  private shownAt(revision: number): Shown | undefined {
    return this.shown?.view.revision === revision ? this.shown : undefined;
  }

  private async ask<Answer>(question: (selection: Selection) => Job<Answer>): Promise<Answer | undefined> {
    return this.counted && this.counting.run(question(this.counted.selection));
  }

  /** Does only what the changes call for. */
  private *catchUp({ main, others, choices, pageTypes }: ShowRequest): Job<Shown> {
    const [a, ...rest] = [main, ...others].map((id) => this.readings.get(id)?.content) as [Corpus, ...(Corpus | RuleFile)[]];
    const { chips, search, weight, site, includeSubdomains, page, decimalMark, agent } = choices;
    const optionsKey = JSON.stringify([main, others, pageTypes, site, includeSubdomains, page, decimalMark, agent]);
    const key = JSON.stringify([optionsKey, chips, search, weight]);
    if (this.counted?.key !== key) {
      this.counted = undefined;
      this.counting.clear();
      if (optionsKey !== this.optionsKey) {
        // Its rows would be counted by two sets of options.
        if (this.exporter?.shown.a === a) this.stopExport();
        a.audit.configure(optionsOf(choices, pageTypes, rest));
        const rules = rest.find((other): other is RuleFile => other.purpose === 'redirects');
        const newSite = rest.find((other): other is Corpus => other.purpose === 'newSite');
        this.migration = rules?.map && new MigrationCheck(rules.map, rules.text, a, newSite);
        this.optionsKey = optionsKey;
      }
      const b = rest.find((other) => other.purpose === 'compared') as Corpus | undefined;
      this.counted = { ...(yield* countedOf(a, b, choices)), key, countsRevision: ++this.revision };
    }
    return yield* shownOf(this.counted, choices, { revision: ++this.revision, countsRevision: this.counted.countsRevision });
  }
}

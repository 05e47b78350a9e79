import { lineStart } from '../text/lines';
import { matchesAt } from '../text/sticky';
import type { Role } from '../vocabulary/role';
import { Anchors } from './anchor';
import { DIALECTS, type Language } from './dialects';
import { CONTINUED_PROPERTY } from './dialects/settings';
import type { Dialect } from './enclosure';
import { type SchemelessFinder, schemelessFinder } from './references';
import { baseOf } from './references/base';
import { CONTINUED_REQUEST } from './references/request';
import { type Lexer, LEXERS, type Region, regionAt, type RegionKind } from './regions';
import { roleOf } from './roles';
import type { FoundUrl, Sink, Syntax } from './syntax';
import { scanText, sliceEnd, TextSyntax } from './text';

export interface ScanOptions {
  /** Also find URLs that have no scheme, as kind 'reference'. */
  readonly references?: boolean;
}

/** Each matches at the start of a line that a URL may run into from the line before. */
const CONTINUED_LINES: Readonly<Partial<Record<Language, RegExp>>> = { properties: CONTINUED_PROPERTY, http: CONTINUED_REQUEST };

type RegionLookup = (text: string, offset: number) => RegionKind | undefined;

/** Lexes a whole file when its first URL is met, and once for all the slices of a scan. */
function lexingLookup(language: Language): RegionLookup {
  const lexer = LEXERS[language];
  if (!lexer) return () => undefined;
  let lexed = '';
  let regions: readonly Region[] = [];
  return (text, offset) => {
    if (text !== lexed) regions = lexer(text);
    // An equal text may be another string, which would be compared letter by letter each time.
    lexed = text;
    return regionAt(regions, offset)?.kind;
  };
}

/** Prose, markup, code and settings: URLs stand anywhere, and the language's dialect says where each one ends. */
export class LanguageSyntax extends TextSyntax {
  readonly lexer: Lexer | undefined;
  private readonly schemeless: SchemelessFinder;

  constructor(
    private readonly language: Language,
    private readonly options: ScanOptions,
    override readonly base: string | undefined = undefined,
    private readonly regionOf: RegionLookup = lexingLookup(language),
  ) {
    const inRegion: Dialect = DIALECTS[language];
    super((text, start) => inRegion(text, start, regionOf(text, start)));
    this.lexer = LEXERS[language];
    this.schemeless = schemelessFinder(language, options.references ?? false);
  }

  static of(language: Language, sample: string, options: ScanOptions): LanguageSyntax {
    return new LanguageSyntax(language, options, language === 'html' ? baseOf(sample) : undefined);
  }

  /** A URL with no scheme is looked for between the others, and takes in any that its query holds. */
  override scan(text: string, from: number, to: number, sink: Sink): number {
    const limit = sliceEnd(text, to);
    const anchors = new Anchors(text);
    let reached = from;
    for (const start of this.schemeless.candidates(text, from, limit)) {
      reached = scanText(text, anchors, reached, start, this.dialect, sink);
      const found = reached === start ? this.schemeless.read(text, start, this.regionOf(text, start)) : undefined;
      if (found) sink.url(found);
      reached = found?.end ?? reached;
    }
    return scanText(text, anchors, reached, limit, this.dialect, sink);
  }

  override restartBefore(text: string, offset: number): number {
    const continued = CONTINUED_LINES[this.language];
    let start = super.restartBefore(text, offset);
    while (continued && start > 0 && matchesAt(continued, text, start)) start = lineStart(text, '\n', start - 1);
    return start;
  }

  override roleOf(text: string, found: FoundUrl): Role | undefined {
    return roleOf(text, found, this.language);
  }

  override inWindow(regions: readonly Region[], origin: number): Syntax {
    return new LanguageSyntax(this.language, this.options, this.base, (_, offset) => regionAt(regions, origin + offset)?.kind);
  }
}

import type { Role } from '../role';
import type { Edit, Span } from '../span';
import type { ParsedUrl } from '../url/parsed-url';

/** From loudest to quietest. The first three show in Problems, a `hint` as dots in the text, a `note` only where asked for. */
export const LEVELS = ['error', 'warning', 'information', 'hint', 'note', 'off'] as const;
export type Level = (typeof LEVELS)[number];

/** A URL, and what its surroundings say about it. */
export interface Subject {
  readonly url: ParsedUrl;
  /** Costly to work out, so it is read only once there is something to report or to fix. */
  readonly role: Role | undefined;
}

/** Spans, here and in edits, are offsets in `url.input`. */
export interface Finding extends Span {
  readonly rule: Rule;
  readonly level: Level;
  /** One sentence, which never quotes a secret. */
  readonly message: string;
}

export interface Fix {
  readonly id: string;
  readonly title: string;
  /** In order, not overlapping, and empty where the fix does not apply. */
  edits(url: ParsedUrl, settings: RuleSettings): Edit[];
}

export interface Rule {
  readonly id: string;
  readonly title: string;
  /** The default. */
  readonly level: Level;
  /** What will go wrong, in plain words. */
  readonly explanation: string;
}

export interface RuleSettings {
  /** By rule id. A rule that is not named keeps its default. */
  readonly levels: Readonly<Partial<Record<string, Level>>>;
  /** Each also covers its subdomains. */
  readonly ignoreHosts: readonly string[];
  /** Added to the built-in ones. */
  readonly trackingParameters: readonly string[];
}

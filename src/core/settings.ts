import { type Level, LEVELS } from './vocabulary/levels';

const LENS_MODES = ['all', 'notable', 'summary', 'off'] as const;
export type LensMode = (typeof LENS_MODES)[number];

/** The `urlLens.*` settings. Plain data, so a worker can be sent them. */
export interface Settings {
  /** By rule id. A rule that is not named keeps its default. */
  readonly levels: Readonly<Partial<Record<string, Level>>>;
  readonly ignoreHosts: readonly string[];
  readonly ignoreFiles: readonly string[];
  readonly trackingParameters: readonly string[];
  readonly codeLens: LensMode;
  /** Unset for the audit's own. */
  readonly pageTypes?: readonly { readonly name: string; readonly patterns: readonly string[] }[];
}

/** Settings are typed by hand, so a list of strings may be one string, or hold anything. */
const strings = (setting: unknown): string[] => [setting].flat().filter((item) => typeof item === 'string');

const membersOf = (setting: unknown): Record<string, unknown> => (typeof setting === 'object' ? { ...setting } : {});

export const isLevel = (setting: unknown): setting is Level => LEVELS.some((level) => level === setting);

/** The one reader, for the editor and the command line. `stored` gives the value of a key such as `rules`. What does not fit is passed over. */
export function readSettings(stored: (key: string) => unknown): Settings {
  const pageTypes = stored('audit.pageTypes');
  return {
    levels: Object.fromEntries(Object.entries(membersOf(stored('rules'))).filter((entry): entry is [string, Level] => isLevel(entry[1]))),
    ignoreHosts: strings(stored('ignoreHosts')),
    ignoreFiles: strings(stored('ignoreFiles')),
    trackingParameters: strings(stored('trackingParameters')),
    codeLens: LENS_MODES.find((mode) => mode === stored('codeLens')) ?? 'notable',
    pageTypes: Array.isArray(pageTypes)
      ? pageTypes.map(membersOf).map(({ name, patterns }) => ({ name: String(name), patterns: strings(patterns) }))
      : undefined,
  };
}

export const DEFAULT_SETTINGS = readSettings(() => undefined);

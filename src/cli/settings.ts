import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { parse, type ParseError } from 'jsonc-parser';
import { UserError, type PageType, pageTypesFrom } from '../core/audit';
import { fileMatcher } from '../core/document/ignore';
import { RULES } from '../core/rules';
import type { RuleSettings } from '../core/rules/rule';
import { type Level, LEVELS } from '../core/vocabulary/levels';
import { strings } from '../core/settings';
import { foldersAbove } from './input';
import { causeOf, tell } from './terminal';

export interface SettingsOptions {
  /** False for `--no-settings`. */
  readonly settings?: string | false;
  readonly rule?: readonly string[];
  readonly ignoreHost?: readonly string[];
  readonly ignoreFile?: readonly string[];
  readonly trackingParameter?: readonly string[];
}

export interface Settings extends RuleSettings {
  readonly isIgnored: (path: string) => boolean;
  readonly pageTypes: readonly PageType[];
}

const RULE_PREFIX = 'urlLens.rules.';

/** The editor takes `"a.b": 1` and `"a": { "b": 1 }` alike. */
function flatten(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, path ? `${path}.${key}` : key));
}

function readSettingsFile(file: string): Map<string, unknown> {
  let text: string;
  try {
    text = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
  } catch (error) {
    throw new UserError(`${file}: ${causeOf(error)}`);
  }
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0)
    throw new UserError(`${file}:${text.slice(0, errors[0].offset).split('\n').length}: The settings are not valid JSON.`);
  // A .code-workspace file keeps them under "settings".
  return new Map(flatten(json, '').map(([name, value]) => [name.replace(/^settings\./, ''), value]));
}

/** The nearest to the first input, or else to the working folder. */
function findSettingsFile(paths: readonly string[]): string | undefined {
  const first = paths
    .slice(0, 1)
    .filter(existsSync)
    .map((path) => (statSync(path).isDirectory() ? path : dirname(path)));
  return [...first, '.']
    .flatMap((start) => [...foldersAbove(start)])
    .map((folder) => join(folder, '.vscode', 'settings.json'))
    .find(existsSync);
}

/** What is wrong with a rule's setting, if anything. */
function faultOf(id: string, level: unknown): string | undefined {
  if (!RULES.some((rule) => rule.id === id))
    return `There is no rule called ${id}. The rules are ${RULES.map((rule) => rule.id).join(', ')}.`;
  return LEVELS.some((known) => known === level) ? undefined : `The level of ${id} must be one of ${LEVELS.join(', ')}.`;
}

/** The editor's settings, and on top of them the flags. */
export function loadSettings(options: SettingsOptions, paths: readonly string[]): Settings {
  const file = options.settings === false ? undefined : (options.settings ?? findSettingsFile(paths));
  const stored = file === undefined ? new Map<string, unknown>() : readSettingsFile(file);
  const folder = file === undefined ? '.' : dirname(resolve(file));
  const root = basename(folder) === '.vscode' ? dirname(folder) : file?.endsWith('.code-workspace') ? folder : '.';

  const levels = new Map<string, Level>();
  for (const [name, level] of stored) {
    if (!name.startsWith(RULE_PREFIX)) continue;
    const fault = faultOf(name.slice(RULE_PREFIX.length), level);
    if (fault) tell(`${file}: ${fault}`);
    else levels.set(name.slice(RULE_PREFIX.length), level as Level);
  }
  for (const [id, level] of options.rule?.map((setting) => setting.split('=')) ?? []) {
    const fault = faultOf(id, level);
    if (fault) throw new UserError(fault);
    levels.set(id, level as Level);
  }
  const [isIgnoredBySetting, isIgnoredByFlag] = [strings(stored.get('urlLens.ignoreFiles')), options.ignoreFile ?? []].map(fileMatcher);
  return {
    levels: Object.fromEntries(levels),
    ignoreHosts: [...strings(stored.get('urlLens.ignoreHosts')), ...(options.ignoreHost ?? [])],
    trackingParameters: [...strings(stored.get('urlLens.trackingParameters')), ...(options.trackingParameter ?? [])],
    isIgnored: (path) => isIgnoredBySetting(relative(root, path)) || isIgnoredByFlag(relative('.', path)),
    pageTypes: pageTypesFrom(stored.get('urlLens.audit.pageTypes')),
  };
}

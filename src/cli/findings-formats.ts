// How `check` writes its findings, for people and for the tools of a CI.
import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../package.json';
import { RULE_DESCRIPTIONS } from '../core/rules';
import { visible } from '../core/text/visible';
import type { Level } from '../core/vocabulary/levels';

/** Lines and columns count from 1, in UTF-16 units, and the end is exclusive. */
export interface PrintedFinding {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly rule: string;
  readonly level: Level;
  readonly message: string;
  /** Masked. Empty for a finding about the file, such as a redirect loop. */
  readonly url: string;
}

/** In parts, so that findings are printed as they are found. */
export interface FindingsFormat {
  readonly head?: () => string;
  readonly entry: (finding: PrintedFinding) => string;
  readonly between?: string;
  readonly tail?: string;
}

const text: FindingsFormat = {
  entry: ({ file, line, column, level, message, rule, url }) =>
    `${visible(`${file}:${line}:${column}: ${level}: ${message} [${rule}] ${url}`.trimEnd())}\n`,
};

const json: FindingsFormat = {
  head: () => '{"findings":[',
  entry: (finding) => `\n${JSON.stringify(finding)}`,
  between: ',',
  tail: '\n]}\n',
};

const withSlashes = (file: string): string => file.replaceAll(sep, '/').replace(/^\.\//, '');

/** Workflow commands, which become annotations of a pull request. */
const github: FindingsFormat = {
  entry({ file, line, column, endLine, endColumn, level, rule, message, url }) {
    const escaped = (value: unknown, claimed: RegExp): string => visible(String(value)).replace(claimed, encodeURIComponent);
    const properties = { file: withSlashes(file), line, col: column, endLine, endColumn, title: rule };
    const written = Object.entries(properties).map(([name, value]) => `${name}=${escaped(value, /[%:,]/g)}`);
    return `::${level === 'information' ? 'notice' : level} ${written.join(',')}::${escaped(`${message} ${url}`.trimEnd(), /%/g)}\n`;
  },
};

const uriOf = (file: string): string =>
  isAbsolute(file) ? pathToFileURL(file).href : withSlashes(file).split('/').map(encodeURIComponent).join('/');

/** https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html */
const sarif: FindingsFormat = {
  head() {
    const rules = RULE_DESCRIPTIONS.map(({ id, title, explanation }) => ({
      id,
      shortDescription: { text: title },
      fullDescription: { text: explanation },
    }));
    const tool = JSON.stringify({ driver: { name: 'URL Lens', version, rules } });
    const schema = 'https://json.schemastore.org/sarif-2.1.0.json';
    return `{"$schema":"${schema}","version":"2.1.0","runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":[`;
  },
  entry({ file, line, column, endLine, endColumn, level, rule, message }) {
    const region = { startLine: line, startColumn: column, endLine, endColumn };
    const locations = [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }];
    return `\n${JSON.stringify({ ruleId: rule, level: level === 'information' ? 'note' : level, message: { text: message }, locations })}`;
  },
  between: ',',
  tail: '\n]}]}\n',
};

export const FINDINGS_FORMATS = { text, json, github, sarif };

import type { Dialect } from '../enclosure';
import type { Family } from '../languages';
import { batch } from './batch';
import { code, doubling, go, json, sql, toml } from './code';
import { css } from './css';
import { markdown } from './markdown';
import { html, withMarkup, xml } from './markup';
import { prose } from './prose';
import { roff } from './roff';
import { ini, properties, settings } from './settings';
import { recipe, shell } from './shell';
import { asciidoc, latex } from './typeset';
import { yaml } from './yaml';

/** The families whose URLs stand anywhere in the text, and man pages, which no extension tells from a rotated log. */
export type Language = Exclude<Family, 'plain' | 'log' | 'csv' | 'tsv'> | 'roff';

export const DIALECTS: Readonly<Record<Language, Dialect>> = {
  prose,
  markdown,
  asciidoc,
  latex,
  roff,
  html,
  xml,
  css,
  rdf: prose,
  http: prose,
  json: withMarkup(json),
  yaml,
  toml,
  settings,
  ini,
  properties,
  shell,
  recipe,
  batch,
  code: withMarkup(code),
  go: withMarkup(go),
  sql: withMarkup(sql),
  doubling,
};

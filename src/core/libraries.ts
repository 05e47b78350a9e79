// Libraries with big tables or much code. Each is loaded on first use, which keeps it out of activation: see esbuild.js.
import type * as Entities from 'entities/decode';
import type * as Html from 'htmlparser2';
import type Ignore from 'ignore';
import type * as Isbot from 'isbot';
import type JsTokens from 'js-tokens';
import type * as Jsonc from 'jsonc-parser';
import type * as Re2 from 're2js';
import type * as Tldts from 'tldts';
import type * as Tr46 from 'tr46';
import type * as Yaml from 'yaml';

declare function require(name: string): unknown;

function lazy<Library>(load: () => unknown): () => Library {
  let library: unknown;
  return () => (library ??= load()) as Library;
}

export const entities = lazy<typeof Entities>(() => require('entities/decode'));
export const htmlparser = lazy<typeof Html>(() => require('htmlparser2'));
export const ignore = lazy<typeof Ignore>(() => require('ignore'));
export const isbot = lazy<typeof Isbot>(() => require('isbot'));
export const jsTokens = lazy<{ default: typeof JsTokens }>(() => require('js-tokens'));
export const jsonc = lazy<typeof Jsonc>(() => require('jsonc-parser/lib/esm/main.js'));
export const re2 = lazy<typeof Re2>(() => require('re2js'));
export const tldts = lazy<typeof Tldts>(() => require('tldts'));
export const tr46 = lazy<typeof Tr46>(() => require('tr46'));
export const yaml = lazy<typeof Yaml>(() => require('yaml'));

// The lint rule that keeps imports running one way.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { root } from './root.mjs';

const BELOW_DOCUMENT = ['core/url', 'core/scan', 'core/rules'];
const BELOW_READERS = ['core/url', 'core/urllib', 'core/rules', 'core/inspect'];
const CORE = [...BELOW_DOCUMENT, ...BELOW_READERS, 'core/document', 'core/readers', 'core/convert', 'core/audit', 'core/index'];

/** What each layer may import, beside itself and the small shared modules directly in src/core. */
const ALLOWED = {
  core: [],
  'core/url': [],
  'core/scan': [],
  'core/urllib': ['core/url'],
  'core/rules': ['core/url'],
  'core/inspect': ['core/url', 'core/urllib', 'core/rules'],
  'core/document': BELOW_DOCUMENT,
  'core/readers': BELOW_READERS,
  'core/convert': BELOW_READERS,
  'core/audit': [...BELOW_DOCUMENT, 'core/document', 'core/inspect'],
  'core/index': CORE,
  cli: [...CORE, 'node'],
  editor: [...CORE, 'vscode', 'protocol'],
  extension: [...CORE, 'vscode', 'editor'],
  webview: ['protocol'],
  protocol: [],
};

/** Types cost a bundle nothing, so views may name anything that core computes. */
const ALLOWED_TYPES = { webview: CORE, protocol: CORE, core: ['core/url'] };

/** Tiny and pure, so they count as shared although they lie in a layer's folder. */
const SHARED = ['core/inspect/visible', 'core/inspect/time', 'core/rules/rule', 'core/audit/filter', 'core/audit/aspects'];

function layerOf(path) {
  const parts = relative(resolve(root, 'src'), path)
    .replace(/\.tsx?$/, '')
    .split(sep);
  if (parts[0] === 'webview' && parts.at(-1) === 'protocol') return 'protocol';
  if (SHARED.includes(parts.join('/'))) return 'core';
  if (parts[0] !== 'core') return parts[0];
  const layer = `core/${parts[1] ?? 'index'}`;
  return parts.length > 2 || layer in ALLOWED ? layer : 'core';
}

/** Undefined for a package that anyone may use. */
function importedLayer(specifier, importer) {
  if (specifier.startsWith('.')) return layerOf(resolve(dirname(importer), specifier));
  if (specifier === 'vscode') return 'vscode';
  return isBuiltin(specifier) ? 'node' : undefined;
}

export const importDirections = {
  meta: { type: 'problem', schema: [], messages: { wrongWay: '{{from}} may not import {{to}}: see scripts/lib/import-directions.mjs.' } },
  create(context) {
    const from = layerOf(context.filename);
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]'(node) {
        const to = importedLayer(String(node.source.value), context.filename);
        const isType = (node.importKind ?? node.exportKind) === 'type';
        const allowed = [from, 'core', ...(ALLOWED[from] ?? []), ...((isType && ALLOWED_TYPES[from]) || [])];
        if (to && !allowed.includes(to)) context.report({ node: node.source, messageId: 'wrongWay', data: { from, to } });
      },
    };
  },
};

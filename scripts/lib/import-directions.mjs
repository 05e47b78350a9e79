// The lint rule that keeps imports running one way.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { root } from './root.mjs';

const rooms = (names) => names.split(' ').map((name) => `core/${name}`);

/** Open to every layer: `core` is the few files directly in src/core. */
const BASE = ['core', ...rooms('text vocabulary')];
const ONE_URL = rooms('url urllib secrets rules inspect');
const ONE_FILE = [...ONE_URL, ...rooms('scan files document')];
const CORE = [...ONE_FILE, ...rooms('readers convert sources site audit index')];

/** What each layer may import, beside itself and the base. */
const ALLOWED = {
  'core/url': [],
  'core/scan': [],
  'core/files': [],
  'core/urllib': rooms('url'),
  'core/secrets': rooms('url'),
  'core/rules': rooms('url secrets'),
  'core/inspect': ONE_URL,
  'core/readers': ONE_URL,
  'core/convert': ONE_URL,
  'core/sources': rooms('url scan files'),
  'core/site': rooms('url secrets scan files sources'),
  'core/document': [...ONE_FILE, ...rooms('site')],
  'core/audit': [...ONE_FILE, ...rooms('sources site')],
  'core/index': CORE,
  cli: [...CORE, 'node', 'manifest'],
  worker: [...CORE, 'protocol'],
  editor: [...CORE, 'vscode', 'protocol', 'worker'],
  extension: [...CORE, 'vscode', 'editor'],
  webview: ['protocol'],
};

/** Types cost a bundle nothing, so views may name anything that core computes. */
const ALLOWED_TYPES = { webview: CORE, protocol: CORE };

function layerOf(path) {
  if (path === resolve(root, 'package.json')) return 'manifest';
  const parts = relative(resolve(root, 'src'), path)
    .replace(/\.tsx?$/, '')
    .split(sep);
  if (parts[0] === 'webview' && parts.at(-1) === 'protocol') return 'protocol';
  if (parts[0] !== 'core') return parts[0];
  const layer = `core/${parts[1] ?? 'index'}`;
  return parts.length > 2 || CORE.includes(layer) ? layer : 'core';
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
    // The web build swaps such a file for its twin.
    const host = context.filename.endsWith('.node.ts') ? ['node'] : [];
    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]'(node) {
        const to = importedLayer(String(node.source.value), context.filename);
        const isType = (node.importKind ?? node.exportKind) === 'type';
        const allowed = [from, ...BASE, ...host, ...(ALLOWED[from] ?? []), ...((isType && ALLOWED_TYPES[from]) || [])];
        if (to && !allowed.includes(to)) context.report({ node: node.source, messageId: 'wrongWay', data: { from, to } });
      },
    };
  },
};

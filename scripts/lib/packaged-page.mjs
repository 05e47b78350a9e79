// The README and the changelog as they are packaged. Neither the Marketplace nor the editor can follow a relative link.
import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { root } from './root.mjs';

/** What comes between a repository's address and a file's path, for a page and for an image. */
const PUBLIC_HOSTS = new Map([
  ['github.com', { page: 'blob/HEAD', image: 'raw/HEAD' }],
  ['gitlab.com', { page: '-/blob/HEAD', image: '-/raw/HEAD' }],
  ['bitbucket.org', { page: 'src/HEAD', image: 'raw/HEAD' }],
]);

const REMOTE = /^(?:[a-z+]+:\/\/)?(?:[^/]*@)?(?<host>[^/:@]+)(?::\d+\/|[:/])(?<project>[\w.-]+(?:\/[\w.-]+?)+)(?:\.git)?\/?$/;
const TARGET = String.raw`\((?![a-z]+:|#)([^)\s]+)\)`;
const CODE_OR_LINK = new RegExp(String.raw`(\`+)[^]*?\1|(!?)\[([^\]]*)\]${TARGET}`, 'g');
/** A table in which each row begins with a link, and its heading. */
const TABLE_OF_PAGES = new RegExp(String.raw`^(?:#+ .*\n+)?\|.*\n\|[-|: ]+\n(?:\| *\[[^\]]*\]${TARGET}.*\n)+(?!\|)`, 'gm');

export function gitRemote() {
  return spawnSync('git', ['config', '--get', 'remote.origin.url'], { cwd: root, encoding: 'utf8' }).stdout?.trim();
}

const replaceLinks = (markdown, replace) =>
  markdown.replace(CODE_OR_LINK, (all, code, mark, text, path) => (code ? all : replace({ isImage: mark === '!', text, path })));

function withoutLinks(markdown) {
  return replaceLinks(markdown.replace(TABLE_OF_PAGES, ''), ({ isImage, text }) => (isImage ? '' : text)).replace(/\n{3,}/g, '\n\n');
}

/** Relative links lead to `remote` if that is on a public host, whose login is left out. Otherwise they are removed. */
export function packagedPage(markdown, remote = '') {
  const { host, project } = REMOTE.exec(remote)?.groups ?? {};
  const routes = PUBLIC_HOSTS.get(host);
  if (!routes) return withoutLinks(markdown);
  return replaceLinks(markdown, ({ isImage, text, path }) => {
    const address = `https://${host}/${project}/${isImage ? routes.image : routes.page}/${posix.normalize(path)}`;
    return `${isImage ? '!' : ''}[${text}](${address})`;
  });
}

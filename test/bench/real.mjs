// Real files, and large inputs that are made from them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { randomFrom } from './inputs.mjs';
import { skipped } from './measure.mjs';

const decoded = (bytes) => new TextDecoder().decode(bytes);

/** `urls.txt`, `books.md` or `access.log`. */
export function corpus(name) {
  const path = join(process.env.URL_LENS_TEST_DATA ?? '', 'corpus', `${name}.gz`);
  return existsSync(path) ? decoded(gunzipSync(readFileSync(path))) : skipped(`${name}. Name its folder in URL_LENS_TEST_DATA.`);
}

/** Of any folder of projects. */
export function ownFiles(pattern) {
  const folder = process.env.URL_LENS_BENCH_FILES ?? skipped('real projects. Name a folder of them in URL_LENS_BENCH_FILES.');
  return (folder ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((name) => ({ name, text: decoded(readFileSync(name)) }));
}

/** With a mark at the end of its path, before any extension or closing slash. */
const marked = (url, mark) => url.replace(/^((?:\w+:\/\/[^/?#]*)?)\/?([^?#]*?)((?:\.\w{1,5}|\/)?(?:[?#]|$))/, `$1/$2${mark}$3`);

/** A million URLs on the hosts of the real ones, and as untidy. */
export function webList() {
  const urls = corpus('urls.txt')
    ?.split('\n')
    .filter((url) => /^https?:\/\/[^\s"<>]+$/.test(url) && URL.canParse(url));
  const variant = (index) => marked(urls[index % urls.length], `-${Math.floor(index / urls.length)}`);
  return urls && `${Array.from({ length: 1_000_000 }, (_, index) => variant(index)).join('\n')}\n`;
}

const LOG_LINE = /^\S+ (\S+ \S+) \[[^:]+(:[^\]]+)\] "(\w+) (\/\S*) (HTTP.*")$/gm;
const TARGET_VARIANTS = 177;

/** A million requests in July, with the real log's statuses, referrers and agents. Each of its targets stands for many. */
export function bigLog() {
  const lines = [...(corpus('access.log')?.matchAll(LOG_LINE) ?? [])];
  const random = randomFrom(1);
  const line = (index) => {
    const [, user, time, method, target, rest] = lines[index % lines.length];
    const day = String(1 + Math.floor((index * 31) / 1_000_000)).padStart(2, '0');
    const client = `10.${random(4)}.${random(100)}.${random(100)}`;
    return `${client} ${user} [${day}/Jul/2026${time}] "${method} ${marked(target, `-${random(TARGET_VARIANTS)}`)} ${rest}\n`;
  };
  return lines.length > 0 ? Array.from({ length: 1_000_000 }, (_, index) => line(index)).join('') : undefined;
}

// The audit that a developer would write: VS Code's detector, Node's URL and Maps. It runs no rules.
import { readFileSync } from 'node:fs';
import { detectLinks } from './peers.mjs';

const tallies = { groups: new Map(), hosts: new Map(), sections: new Map(), keys: new Map(), pages: new Map() };
const count = (tally, key) => tally.set(key, (tally.get(key) ?? 0) + 1);

const links = detectLinks(readFileSync(process.argv[2], 'utf8').split('\n'));
for (const link of links) {
  const url = new URL(link.url);
  const host = url.host.replace(/^www\./, '');
  count(tallies.groups, host.replace(/:\d+$/, '') === 'example.com' ? 'internal' : 'external');
  if (url.protocol === 'http:') count(tallies.groups, 'http');
  if (url.search) count(tallies.groups, 'parameters');
  count(tallies.hosts, url.hostname);
  count(tallies.sections, url.pathname.split('/', 2)[1]);
  if (url.search) for (const key of url.searchParams.keys()) count(tallies.keys, key);
  count(tallies.pages, `${url.protocol}${host}${url.pathname.replace(/\/$/, '')}${url.search}`.toLowerCase());
}
console.log(JSON.stringify({ total: links.length, uniquePages: tallies.pages.size, groups: Object.fromEntries(tallies.groups) }));

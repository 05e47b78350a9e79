// Our parser against the standard's reference implementation, on URLs that have been knocked about.
import { basicURLParse, serializeURL } from 'whatwg-url';
import { parseUrl } from '../../src/core/index.ts';
import { crawl, randomFrom } from './inputs.mjs';
import { whole } from './measure.mjs';

const COUNT = 1_000_000;
const ODD_URLS = [
  'file:///C:/a/../b',
  'file://host/a',
  'mailto:a@b.example?x',
  'app://u:p@h:1/a?b#c',
  'app:/a',
  'ws://[::1]:80/',
  'http://u:p@1.2.3.4:80/a',
  'http://bücher.example/',
  '//a/b',
  '../a?b',
  '#a',
  '',
];
const PIECES = [
  ...':/\\?#@[]&=;.%+|^`{\'" \t\n\0aZ01é😀ß。\u00ad\u200d',
  '//',
  '..',
  '::',
  '%2e',
  '%41',
  '%E9',
  '%C3%A9',
  '0x',
  ':80',
  '65536',
  'xn--',
  'C|',
  'localhost',
];
const BASES = [
  undefined,
  undefined,
  undefined,
  'https://u:p@example.com:8443/a/b?c#d',
  'file:///C:/a',
  'file://host/a/b',
  'app://host/a',
  'app:/a',
  'mailto:a',
];

export function conformance() {
  const random = randomFrom(Number(process.env.SEED ?? 1));
  const pick = (choices) => choices[random(choices.length)];
  const ordinary = crawl(1000);
  let differences = 0;
  for (let round = 0; round < COUNT; round++) {
    let input = pick(random(2) ? ordinary : ODD_URLS);
    for (let left = 1 + random(4); left > 0; left--) {
      const at = random(input.length + 1);
      input = (input.slice(0, at) + pick(PIECES) + input.slice(at + pick([0, 0, 1, 3, 99]))).toWellFormed();
    }
    const base = pick(BASES);
    const ours = parseUrl(input, base);
    const theirs = basicURLParse(input, { baseURL: base && basicURLParse(base) });
    const results = [ours.valid ? ours.href : null, theirs && serializeURL(theirs)];
    if (results[0] !== results[1] && differences++ < 20) console.log(JSON.stringify({ input, base, ours: results[0], theirs: results[1] }));
  }
  console.log(`\n${whole(differences)} of ${whole(COUNT)} mutated URLs parse otherwise than in whatwg-url`);
  if (differences > 0) process.exitCode = 1;
}

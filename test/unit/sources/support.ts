import { textOf } from '../../../src/core/files/utf8';
import { isUnreadable, openSource } from '../../../src/core/sources';

export const GOOGLEBOT = 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)';
export const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0';

/** The rows of some batches as objects: `href` or `unreadable`, `kind`, `place`, and each field that has a value. */
export async function rowsOf(batches) {
  const rows = [];
  for await (const { size, bytes, urls, kinds, lines, characters, lengths, fields } of batches) {
    for (let row = 0; row < size; row++) {
      const textIn = ({ starts, ends }) => textOf(bytes, starts[row], ends[row]);
      const values = fields.map((ranges) => [ranges.field.name, ranges.field.read(textIn(ranges))]).filter(([, value]) => value !== '');
      rows.push({
        ...Object.fromEntries(values),
        [isUnreadable(kinds[row]) ? 'unreadable' : 'href']: textIn(urls),
        kind: kinds[row],
        place: [lines[row], characters[row], lengths[row]],
      });
    }
  }
  return rows;
}

/** `column` is a title, or -1. */
export async function read(content, name, { column = undefined, ...input } = {}) {
  const text = { encoding: 'utf-8', pieces: [Buffer.from(content)] };
  const source = await openSource({ name, text, encodingAdvice: 'Name it.', ...input });
  const index = typeof column === 'string' ? source.columns.indexOf(column) : (column ?? source.likeliestColumn);
  const rows = await rowsOf(source.read(index, () => true));
  const lines = content.toString().split(/\r\n|\r|\n/);
  return {
    source,
    rows,
    urls: rows.flatMap((row) => row.href ?? []),
    unreadable: rows.flatMap((row) => row.unreadable ?? []),
    /** What stands at each row's place. */
    written: rows.map(({ place: [line, character, length] }) => lines[line].slice(character, character + length)),
  };
}

/** The members of `row` that `expected` has, to compare the two. */
export const like = (row, expected) => Object.fromEntries(Object.keys(expected).map((name) => [name, row[name]]));

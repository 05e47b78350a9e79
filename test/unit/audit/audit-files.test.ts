import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { UserError, NotTextError, textBytes, walk } from '../../../src/core/audit';

const gunzip = (packed) => new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
const read = async (bytes, name = 'a.txt', encoding = 'utf-8') => Buffer.from(await textBytes(bytes, name, encoding, gunzip)).toString();

describe('bytes of a file', () => {
  const text = Array.from({ length: 30_000 }, (_, index) => `https://a.com/${index * 7919}\n`).join('');

  it('are gunzipped, also when several archives were joined', async () => {
    assert.equal(await read(gzipSync(text)), text);
    assert.equal(await read(Buffer.concat([gzipSync(text), gzipSync('more')])), `${text}more`);
  });

  it('are refused when the archive is cut short or damaged', async () => {
    const packed = gzipSync(text);
    const stored = gzipSync(text, { level: 0 });
    stored[5000] ^= 1;
    for (const bytes of [packed.subarray(0, packed.length >> 1), packed.subarray(0, -4), packed.subarray(0, 12), stored]) {
      await assert.rejects(read(bytes), /damaged or incomplete/);
    }
  });

  it('are named for what they are', async () => {
    await assert.rejects(read(Buffer.from('PK\x03\x04rest'), 'crawl.xlsx'), /Save the sheet as CSV/);
    await assert.rejects(read(Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1')), NotTextError);
    await assert.rejects(
      read(Buffer.from('https://a.com/', 'utf16le')),
      (error) => error instanceof UserError && /UTF-16/.test(error.message),
    );
    await assert.doesNotReject(read(Buffer.from('a stray \0 in text')));
    await assert.doesNotReject(read(Buffer.from('https://a.com/', 'utf16le'), 'a.txt', 'utf-16le'));
  });
});

describe('a walk of a folder', () => {
  const files = {
    '.git/config': '',
    '.gitignore': '*.log\n/build/\n',
    'a.log': '',
    'a.txt': '',
    'build/b.txt': '',
    'build/c.txt': '',
    'src/.gitignore': '!keep.log\nlocal',
    'src/build/c.txt': '',
    'src/keep.log': '',
    'src/other.log': '',
    'src/local/d.txt': '',
  };
  const reader = {
    readText: async (path) => files[path],
    async list(folder) {
      const below = Object.keys(files)
        .filter((path) => path.startsWith(folder && `${folder}/`))
        .map((path) => path.slice(folder && folder.length + 1).split('/'));
      return [...new Map(below.map(([name, ...rest]) => [name, { name, kind: rest.length > 0 ? 'folder' : 'file' }])).values()];
    },
  };
  async function paths(folder) {
    const found = [];
    for await (const { path } of walk(reader, folder)) if (!path.endsWith('.gitignore')) found.push(path);
    return found;
  }

  it('honours every .gitignore on the way', async () => {
    assert.deepEqual(await paths(), ['a.txt', 'src/build/c.txt', 'src/keep.log']);
    assert.deepEqual(await paths('src'), ['src/build/c.txt', 'src/keep.log']);
  });

  it('enters an ignored folder that is asked for by name', async () => {
    assert.deepEqual(await paths('build'), ['build/b.txt', 'build/c.txt']);
  });
});

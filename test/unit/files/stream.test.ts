import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { gunzip } from '../../../src/cli/pieces';
import { gather, NotTextError } from '../../../src/core/files/bytes';
import { decodeText } from '../../../src/core/files/encoding';
import { openText } from '../../../src/core/files/stream';

/** As a host gives them: an odd number of bytes at a time, always in the same buffer. */
function* piecesOf(bytes) {
  const piece = Buffer.alloc(4099);
  for (let start = 0; start < bytes.length; start += piece.length) yield piece.subarray(0, bytes.copy(piece, 0, start));
}

async function read(bytes, name = 'a.txt', encoding = 'utf-8') {
  const { pieces } = await openText(piecesOf(bytes), name, encoding, gunzip);
  return Buffer.from(await gather(pieces)).toString();
}

describe('the text of a file', () => {
  const text = Array.from({ length: 9000 }, (_, index) => `https://a.com/é😀${index * 7919}\n`).join('');

  it('is gunzipped, also when several archives were joined', async () => {
    assert.equal(await read(gzipSync(text)), text);
    assert.equal(await read(Buffer.concat([gzipSync(text), gzipSync('more')])), `${text}more`);
  });

  it('is refused when the archive is cut short or damaged', async () => {
    const packed = gzipSync(text);
    const stored = gzipSync(text, { level: 0 });
    stored[5000] ^= 1;
    for (const bytes of [packed.subarray(0, packed.length >> 1), packed.subarray(0, -4), packed.subarray(0, 12), stored]) {
      await assert.rejects(read(bytes), /damaged or incomplete/);
    }
  });

  it('is UTF-8 with no mark, whatever it was', async () => {
    assert.equal(await read(Buffer.from(`\ufeff${text}`), 'a.txt', 'windows-1252'), text);
    assert.equal(await read(Buffer.from(`\ufeff${text}`, 'utf16le')), text);
    assert.equal(await read(Buffer.from(text, 'utf16le'), 'a.txt', 'utf-16le'), text);
    assert.equal(await read(Buffer.from('\x80 caf\xe9', 'latin1'), 'a.txt', 'windows-1252'), '€ café');
  });

  it('may have runs of zeros', async () => {
    assert.equal(await read(Buffer.from(`${'\0'.repeat(20_000)}a\n`)), 'a\n');
    for (const odd of ['a stray \0 in text', `a\n${'\0'.repeat(500)}b\n`]) assert.equal(await read(Buffer.from(odd)), odd);
  });

  it('is missing from a file that is named for what it is', async () => {
    await assert.rejects(read(Buffer.from('PK\x03\x04rest'), 'crawl.xlsx'), /Save the sheet as CSV/);
    await assert.rejects(read(Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1')), NotTextError);
    await assert.rejects(read(Buffer.from('https://a.com/', 'utf16le')), /UTF-16/);
  });

  it('is damaged by a byte that does not fit, but not by a U+FFFD that was meant', () => {
    assert.deepEqual(decodeText(Buffer.from('caf\xe9', 'latin1'), 'utf-8'), { encoding: 'utf-8', text: 'caf\ufffd', isDamaged: true });
    assert.equal(decodeText(Buffer.from('caf\ufffd'), 'utf-8').isDamaged, false);
  });
});

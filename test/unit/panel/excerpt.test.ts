import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { FileStreams } from '../../../src/worker/file-streams';

describe("the worker's excerpt of a file", () => {
  it('is the same lines wherever the pieces end, packed or not', async () => {
    const lines = Array.from({ length: 3000 }, (_, index) => `line ${index} ${'é'.repeat(index % 7)}\r\n`);
    const plain = Buffer.from(lines.join(''));
    for (const stored of [plain, gzipSync(plain)])
      for (const size of [13, 4096, stored.length]) {
        async function* read() {
          for (let start = 0; start < stored.length; start += size) yield stored.subarray(start, start + size);
        }
        const streams = new FileStreams(undefined, { read });
        for (const skipped of [0, 1, 1500, 2990]) {
          const text = await streams.excerpt({ name: 'a.log', place: 'storage', path: 'a.log', encoding: 'utf8' }, skipped, 20);
          assert.equal(text, lines.slice(skipped, skipped + 20).join(''));
        }
      }
  });
});

import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { parentPort } from 'node:worker_threads';
import { Service } from './service';

const PIECE_BYTES = 2 ** 20;

new Service(
  { post: (message) => parentPort?.postMessage(message), listen: (onMessage) => parentPort?.on('message', onMessage) },
  {
    read: (path) => createReadStream(path, { highWaterMark: PIECE_BYTES }),
    write: (path, texts) => pipeline(texts, createWriteStream(path)),
  },
);

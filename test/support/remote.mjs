import { EventEmitter, once } from 'node:events';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { TIMEOUT, until } from './until.mjs';

const MANIFEST = {
  name: 'driver',
  publisher: 'test',
  version: '1.0.0',
  engines: { vscode: '^1.100.0' },
  main: 'driver.cjs',
  activationEvents: ['*'],
};

/** The harness's end of driver.cjs, which it puts among the profile's extensions. */
export class Remote {
  #socket;
  #server;
  #replies = new EventEmitter();
  #lastId = 0;

  constructor(profile) {
    const folder = join(profile.extensions, 'test.driver-1.0.0');
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify(MANIFEST));
    copyFileSync(join(import.meta.dirname, 'driver.cjs'), join(folder, 'driver.cjs'));
    this.#server = createServer((socket) => this.#accept(socket))
      .listen(join(profile.folder, 'driver.sock'))
      .unref();
  }

  async call(action, args) {
    const socket = await until(() => this.#socket, 'the extension host to start', 4 * TIMEOUT);
    const id = String(++this.#lastId);
    socket.write(`${JSON.stringify({ id, source: String(action), args })}\n`);
    const [reply] = await once(this.#replies, id, { signal: AbortSignal.timeout(2 * TIMEOUT) }).catch(() => [
      { error: `No answer to ${action}` },
    ]);
    if (reply.error) throw new Error(reply.error);
    return reply.result;
  }

  /** Later calls wait for the next extension host. */
  disconnect() {
    this.#socket?.destroy();
    this.#socket = undefined;
  }

  close() {
    this.disconnect();
    this.#server.close();
  }

  #accept(socket) {
    this.#socket = socket;
    const lines = createInterface(socket).on('error', () => socket.destroy());
    lines.on('line', (line) => {
      const reply = JSON.parse(line);
      this.#replies.emit(reply.id, reply);
    });
  }
}

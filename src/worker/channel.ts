// Calls between the extension host and a worker. Arguments and results are copied, so they must be plain data.

type Message =
  | { readonly id: number; readonly method: string; readonly args: unknown[] }
  | { readonly id: number; readonly result?: unknown; readonly error?: string };

/** One end of a thread's messages, as Node and browsers both can give it. */
export interface Port {
  post(message: unknown): void;
  /** `onError` is for a thread that has died. */
  listen(onMessage: (message: unknown) => void, onError: (reason: string) => void): void;
}

/** The extension host's end. */
export interface Thread extends Port {
  end(): void;
}

/** The other end's functions, as this end calls them. */
export type Remote<Functions> = {
  readonly [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Answers the other end's calls with the methods of `local`. An error crosses as its message. */
export class Channel<Functions> {
  readonly remote = new Proxy({} as Remote<Functions>, { get: (_, method: string) => this.call.bind(this, method) });
  /** Set once no call can be answered any more. */
  closed: Error | undefined;
  private readonly waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private lastId = 0;

  constructor(
    private readonly port: Port,
    private readonly local: object,
  ) {
    port.listen(
      (message) => void this.receive(message as Message),
      (reason) => this.close(`The analysis stopped: ${reason}`),
    );
  }

  close(reason: string): void {
    this.closed ??= new Error(reason);
    for (const call of this.waiting.values()) call.reject(this.closed);
  }

  private call(method: string, ...args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(this.closed);
      this.waiting.set(++this.lastId, { resolve, reject });
      this.port.post({ id: this.lastId, method, args });
    });
  }

  private async receive(message: Message): Promise<void> {
    const { id } = message;
    if ('method' in message) {
      try {
        const methods = this.local as Record<string, (...args: unknown[]) => unknown>;
        this.port.post({ id, result: await methods[message.method](...message.args) });
      } catch (error) {
        this.port.post({ id, error: messageOf(error) });
      }
      return;
    }
    if (message.error === undefined) this.waiting.get(id)?.resolve(message.result);
    else this.waiting.get(id)?.reject(new Error(message.error));
    this.waiting.delete(id);
  }
}

// Calls between the extension host and a worker. Arguments and results are copied, so they must be plain data.

type Message =
  | { readonly id: number; readonly method: string; readonly args: unknown[] }
  | { readonly id: number; readonly result?: unknown; readonly error?: string };

/** One end of a thread's messages, as Node and browsers both can give it. */
export interface Port {
  post(message: unknown): void;
  /** `onEnd` is for a thread that has died. */
  listen(onMessage: (message: unknown) => void, onEnd: (reason: string) => void): void;
}

/** The other end's functions, as this end calls them. */
export type Remote<Functions> = {
  readonly [Name in keyof Functions]: Functions[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Answers the other end's calls with `local`, and gives its functions. An error crosses as its message. */
export function connect<Functions>(port: Port, local: object, onEnd?: () => void): Remote<Functions> {
  const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  let lastId = 0;

  async function receive(message: Message): Promise<void> {
    const { id } = message;
    if ('method' in message) {
      try {
        port.post({ id, result: await (local as Record<string, (...args: unknown[]) => unknown>)[message.method](...message.args) });
      } catch (error) {
        port.post({ id, error: messageOf(error) });
      }
      return;
    }
    if (message.error === undefined) waiting.get(id)?.resolve(message.result);
    else waiting.get(id)?.reject(new Error(message.error));
    waiting.delete(id);
  }

  port.listen(
    (message) => void receive(message as Message),
    (reason) => {
      onEnd?.();
      for (const call of waiting.values()) call.reject(new Error(reason));
    },
  );
  const call = (method: string, args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, { resolve, reject });
      port.post({ id: lastId, method, args });
    });
  return new Proxy({} as Remote<Functions>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        call(method, args),
  });
}

import type { EventName, Method, Params, Protocol, Result, ToHost, ToView } from './protocol';

declare function acquireVsCodeApi(): { postMessage(message: ToHost): void; getState(): unknown; setState(state: unknown): void };

/** A page may ask for this only once. */
const editor = acquireVsCodeApi();

/** Survives hiding and a window reload, and is written to disk: keep users' URLs out of it. */
export const savedState = { get: (): unknown => editor.getState(), set: (state: unknown): void => editor.setState(state) };

type Arguments<P extends Protocol, M extends Method<P>> = undefined extends Params<P, M> ? [params?: Params<P, M>] : [params: Params<P, M>];

/** The page's end of a protocol. */
export class Client<P extends Protocol> {
  /** Every failure comes here, and `<Failures>` shows it. */
  onFailure: (message: string) => void = () => undefined;
  private readonly waiting = new Map<number, (reply: ToView) => void>();
  private readonly listeners = new Map<string, Set<(payload: never) => void>>();
  /** A reply to the page before a reload must not match a request of this one. */
  private nextId = Date.now();

  constructor() {
    window.addEventListener('message', ({ data }: MessageEvent<ToView>) => this.receive(data));
  }

  /** Call it once the listeners are in place. */
  ready(): void {
    editor.postMessage({ type: 'ready' });
  }

  /** Gives the function that stops listening. */
  on<Name extends EventName<P>>(name: Name, listener: (payload: P['events'][Name]) => void): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** Never rejects: a failure is shown, and gives undefined. */
  request<M extends Method<P>>(method: M, ...[params]: Arguments<P, M>): Promise<Result<P, M> | undefined> {
    const id = this.nextId++;
    editor.postMessage({ type: 'request', id, method, params });
    return new Promise((resolve) => this.waiting.set(id, (reply) => resolve(reply.type === 'reply' ? reply.result : undefined)));
  }

  /** A request whose reply is not needed. */
  send<M extends Method<P>>(method: M, ...params: Arguments<P, M>): void {
    void this.request(method, ...params);
  }

  private receive(message: ToView): void {
    if (message.type === 'failure') this.onFailure(message.message);
    if (message.type === 'event') this.listeners.get(message.name)?.forEach((listener) => listener(message.payload as never));
    else if (message.id !== undefined) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    }
  }
}

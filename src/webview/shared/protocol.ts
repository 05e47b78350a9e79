/** What one webview may ask of the host, and what the host may tell it unasked. All of it is JSON. */
export interface Protocol {
  readonly requests: Readonly<Record<string, { readonly params: unknown; readonly result: unknown }>>;
  readonly events: Readonly<Record<string, unknown>>;
}

/** One kind of request. */
export type Call<Params, Result = void> = { params: Params; result: Result };

export type Method<P extends Protocol> = keyof P['requests'] & string;
export type Params<P extends Protocol, M extends Method<P>> = P['requests'][M]['params'];
export type Result<P extends Protocol, M extends Method<P>> = P['requests'][M]['result'];
export type EventName<P extends Protocol> = keyof P['events'] & string;

export type ToHost =
  /** Sent on every load, because a hidden view loses its page. */
  { readonly type: 'ready' } | { readonly type: 'request'; readonly id: number; readonly method: string; readonly params: unknown };

export type ToView =
  | { readonly type: 'reply'; readonly id: number; readonly result: unknown }
  /** Without an id, it is the host's own work that failed. */
  | { readonly type: 'failure'; readonly id?: number; readonly message: string }
  | { readonly type: 'event'; readonly name: string; readonly payload: unknown };

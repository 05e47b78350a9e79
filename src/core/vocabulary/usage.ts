/** What a URL is for in its file, which decides who may change it. */
export type Usage =
  /** A person or a browser follows it, so any spelling of it does the same. */
  | 'link'
  /** A program may compare, split or sign it. */
  | 'value'
  /** It says what happened, as in a log or a patch. */
  | 'record';

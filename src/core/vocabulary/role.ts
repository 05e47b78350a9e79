/** Why text that looks like a URL is not simply a link, as told by its own shape or by the code around it. */
export type Role =
  /** `${host}`, `{{ id }}`, `%s`, `<your-domain>`, `host:port` */
  | 'template'
  /** A regular expression or a wildcard pattern. */
  | 'pattern'
  /** A literal that the code goes on to concatenate, or uses as a prefix. */
  | 'prefix'
  /** A name that is compared as a string: an XML namespace, `$schema`, a configured redirect URI. */
  | 'identifier';

const WITH_EVERYTHING = ['', 'ftp', 'http', 'https', 'imap', 'mms', 'prospero', 'rtsp', 'rtsps', 'rtspu', 'sftp', 'shttp'];

/** `urljoin` resolves references only under these. */
export const USES_RELATIVE: ReadonlySet<string> = new Set([
  ...WITH_EVERYTHING,
  'file',
  'gopher',
  'nntp',
  'svn',
  'svn+ssh',
  'wais',
  'ws',
  'wss',
]);

/** `urlunsplit` writes `//` after these even where there is no host. */
export const USES_NETLOC: ReadonlySet<string> = new Set([
  ...USES_RELATIVE,
  'git',
  'git+ssh',
  'itms-services',
  'nfs',
  'rsync',
  'snews',
  'telnet',
]);

/** `urlparse` takes `;params` off the path only under these. */
export const USES_PARAMS: ReadonlySet<string> = new Set([...WITH_EVERYTHING, 'hdl', 'sip', 'sips', 'tel']);

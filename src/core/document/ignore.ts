import { picomatch } from '../libraries';
import { LIMITS } from '../limits';
import type { Span } from '../text/span';

export const IGNORE_COMMENT = 'url-lens-ignore';
const LINE_BREAK = /[\r\n]/;

/** Whether the line of the URL at `span` carries the ignore comment. */
export function isIgnoredLine(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - LIMITS.context), start);
  const after = text.slice(end, end + LIMITS.context);
  if (!before.includes(IGNORE_COMMENT) && !after.includes(IGNORE_COMMENT)) return false;
  return [before.split(LINE_BREAK).at(-1), after.split(LINE_BREAK, 1)[0]].some((line) => line?.includes(IGNORE_COMMENT));
}

/** As in `.gitignore`, a pattern with no slash matches at any depth, and one that matches a folder covers what is in it. */
export function fileMatcher(globs: readonly string[]): (relativePath: string) => boolean {
  const patterns = globs
    .map((glob) => glob.trim().replace(/\/$/, ''))
    .filter((glob) => glob !== '')
    .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`));
  const matches =
    patterns.length > 0
      ? picomatch()(
          patterns.flatMap((glob) => [glob, `${glob}/**`]),
          { dot: true },
        )
      : undefined;
  return (relativePath) => matches?.(relativePath.replaceAll('\\', '/')) ?? false;
}

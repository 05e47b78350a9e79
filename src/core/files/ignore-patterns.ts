import type Ignore from 'ignore';
import { ignore } from '../libraries';

/** Reads the lines of a `.gitignore` as git does. */
export const gitPatterns = (patterns: Parameters<Ignore.Ignore['add']>[0]): Ignore.Ignore =>
  ignore()({ ignoreCase: false, allowRelativePaths: true }).add(patterns);

/** `*.{log,csv}` as two patterns. The editor's globs have braces, and git's do not. */
function withoutBraces(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*,[^{}]*)\}(.*)$/.exec(pattern) ?? [];
  return choices ? choices.split(',').flatMap((choice) => withoutBraces(before + choice + after)) : [pattern];
}

/** Patterns from a setting or a flag, read like the lines of a `.gitignore`: the last that matches decides, and `!` takes a file back. */
export function ignoreMatcher(patterns: readonly string[]): (relativePath: string) => boolean {
  if (patterns.length === 0) return () => false;
  const matcher = gitPatterns(patterns.flatMap((pattern) => withoutBraces(pattern.trim().replace(/^(!?)\.\//, '$1/'))));
  return (relativePath) => relativePath !== '' && matcher.ignores(relativePath.replaceAll('\\', '/'));
}

// To be deleted once their callers use `Checker`.
import type { Span } from '../text/span';
import { ignoredByComments } from './ignore-comment';

export { ignoreMatcher as fileMatcher } from '../files/ignore-patterns';
export { IGNORE_COMMENT } from './ignore-comment';
export const isIgnoredLine = (text: string, span: Span): boolean => ignoredByComments(text, span) === 'all';

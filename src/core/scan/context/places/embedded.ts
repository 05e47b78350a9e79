import { regionAt, shellRegions } from '../../regions';
import { isCommand } from '../command';
import type { Guard } from './place';

/** A printf verb that is not also a percent escape. */
export const FORMAT_VERB = /%(?![0-9A-Fa-f]{2})(?:\(\w+\)|\d\$|\[\d\])?[-+#]?\d*(?:\.\d+)?l{0,2}[a-zA-Z@]/;

const IN_BARE_WORD: Guard = { pattern: /[\s&;|()<>'"$`\\]/, cause: 'the URL is a bare word of a shell command. Put it in quotes first' };
const IN_DOUBLE_QUOTES: Guard = { pattern: /["$`\\]/, cause: 'the URL is in a shell command, inside this text' };
const IN_INNER_QUOTES: Guard = { pattern: /["'\\\r\n]/, cause: 'the URL is in quotes of another language, inside this text' };
const IN_POSSIBLE_FORMAT: Guard = { pattern: /%/, cause: 'the text may be a format string, and nothing here shows whether it is' };

/** Names under which settings hold a shell command. */
export const COMMAND_KEY = /^["']?(?:run|(?:\w+_)?scripts?|commands?|cmds?|shell|sh|entrypoint|args|test)["']?$/i;

/** A string, a scalar or a sample may itself be a program. `before` is its line up to the URL, with the escapes undone. */
export function embeddedGuards(before: string, isShell = false): Guard[] {
  if (before.trim() !== '' && (isShell || isCommand(before))) {
    const quoting = regionAt(shellRegions(before), before.length)?.kind;
    return quoting === 'comment' ? [] : [!quoting ? IN_BARE_WORD : quoting === 'double-quoted' ? IN_DOUBLE_QUOTES : IN_INNER_QUOTES];
  }
  return /["']$/.test(before) ? [IN_INNER_QUOTES] : [];
}

/** For text that is not seen to be used as a format. */
export const formatGuards = (content: string): Guard[] => (FORMAT_VERB.test(content) || content.includes('%%') ? [IN_POSSIBLE_FORMAT] : []);

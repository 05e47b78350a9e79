import type { Span } from '../../../text/span';
import { matchesAt } from '../../../text/sticky';
import { backslashed } from '../../escapes';
import { regionAt } from '../../regions';
import type { FileContext } from '..';
import { lineBefore } from '../command';
import { embeddedGuards, formatGuards } from './embedded';
import { type Guard, guarded, ONE_LINE, type Place, unsure } from './place';
import { isContinuedByName, isFormatString } from './uses';

/** More of the same word, as in `"…&q="$term`. */
const WORD_GOES_ON = /[\w"'$`/{?=%]|\\(?:\S|\r?\n\S)/y;
const AFTER_EVAL = /(?<=\b(?:eval|(?:ba|z|da)?sh -\w?c|ssh \S{1,80}) )/y;
const IN_PARAMETER_EXPANSION = /\$\{[^}]*$/;

const BARE_WORD = backslashed(/[ -/:-@[-`{-~]/, /[ \t&;|()<>'"$`\\*[{]/);
const TILDE: Guard = { pattern: /:~/, cause: 'the shell would put a home folder there. Put the URL in quotes first' };
const EXPANSION: Guard = { pattern: /[}'"]/, cause: 'the URL is inside a ${…} of the shell' };
const MAKE: Guard = { pattern: /[$#]/, cause: 'make would read it before the shell does' };

export function shellPlace(file: FileContext, url: Span): Place {
  const { text } = file;
  const region = regionAt(file.regions, url.start);
  if (region?.kind === 'comment') return { guards: [ONE_LINE] };
  const line = lineBefore(text, url.start);
  const isMake = file.family === 'recipe' && !/docker|container/i.test(file.name + (file.languageId ?? ''));
  if (isMake && !region && !line.startsWith('\t')) return unsure('make pastes this text into commands, whose quoting is not known here');
  const guards = [ONE_LINE, ...(isMake ? [MAKE] : []), ...(IN_PARAMETER_EXPANSION.test(line) ? [EXPANSION] : [])];
  const endsExpansion = text[url.end] === '}' && matchesAt(WORD_GOES_ON, text, url.end + (text[url.end + 1] === '"' ? 2 : 1));
  if (!region) {
    const isContinued = endsExpansion || matchesAt(WORD_GOES_ON, text, url.end) || isContinuedByName(file, url);
    return { escapes: BARE_WORD, guards: [...guards, TILDE], isContinued };
  }
  const before = lineBefore(text, url.start, region.start).replaceAll('\\"', '"');
  if (region.kind.endsWith('here-document')) return { guards: [...guards, ...embeddedGuards(before)] };
  // A command substitution in the URL splits the region.
  const end = regionAt(file.regions, url.end)?.end ?? region.end;
  const string = { start: region.start - 1, end: end + 1 };
  const isFormat = isFormatString(file, string);
  return {
    guards: [
      ...guards,
      ...embeddedGuards(before, matchesAt(AFTER_EVAL, text, string.start)),
      ...(isFormat ? [] : formatGuards(text.slice(string.start, end))),
    ],
    isFormat,
    isContinued: endsExpansion || (url.end === end && (matchesAt(WORD_GOES_ON, text, string.end) || isContinuedByName(file, string))),
  };
}

export const BATCH_FILE: Place = guarded(/[\s"!]/, 'a batch file has no sure escape for it');

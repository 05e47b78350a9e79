import type { Span } from '../../../text/span';
import { regionAt } from '../../regions';
import type { FileContext } from '..';
import { lineBefore } from '../command';
import { type HtmlPiece, htmlPieces } from '../lexers/html';
import { codeContext, literalAt } from './code';
import { directiveContext } from './directives';
import { commandGuards, embeddedGuards, sampleGuards } from './embedded';
import { htmlContext, isPhpAttribute, markdownContext, STYLESHEET, xmlContext } from './markup';
import { type WritingGuard, ONE_LINE, type WritingContext, PROSE, unsure } from './writing-context';
import { scalarAt, settingsContext, yamlContext } from './settings';
import { BATCH_FILE, shellContext } from './shell';

const ENTRY: WritingContext = { guards: [ONE_LINE] };
const CRON_PERCENT: WritingGuard = { pattern: /%/, cause: 'cron would end the command there' };

function textContext(file: FileContext, url: Span): WritingContext {
  // A link in angle brackets may go on in the next line.
  if (file.text[url.start - 1] === '<' && /[\r\n]/.test(file.text.charAt(url.end))) return { guards: [], isContinued: true };
  if (file.usageAt(url) === 'link') return PROSE;
  const line = lineBefore(file.text, url.start);
  if (file.family !== 'plain') return { guards: sampleGuards(line) };
  if (file.extension === 'txt') return { guards: embeddedGuards(line) };
  if (/^\s*#\s/.test(line)) return { guards: [ONE_LINE] };
  if (file.extension === 'crontab') return { guards: [ONE_LINE, CRON_PERCENT, ...commandGuards(line)] };
  return unsure('URL Lens does not know this kind of file');
}

export function writingContextAt(file: FileContext, url: Span): WritingContext {
  if (file.syntax.columns.length > 0) return ENTRY;
  const directive = directiveContext(file, url);
  if (directive) return directive;
  switch (file.family) {
    case 'markdown':
      return markdownContext(file, url);
    case 'html':
      return htmlContext(file, url);
    case 'xml':
      return xmlContext(file, url);
    case 'css':
      return STYLESHEET;
    case 'yaml':
      return yamlContext(file, url);
    case 'settings':
    case 'ini':
    case 'properties':
      return settingsContext(file, url);
    case 'shell':
    case 'recipe':
      return shellContext(file, url);
    case 'batch':
      return BATCH_FILE;
    case 'json':
    case 'toml':
    case 'code':
    case 'go':
    case 'sql':
    case 'doubling':
      return isPhpAttribute(file, url) ? htmlContext(file, url) : codeContext(file, url);
    default:
      return textContext(file, url);
  }
}

export function isBetweenTokens(file: FileContext, offset: number): boolean {
  const isBefore = (span: Span | undefined): boolean => span === undefined || span.end < offset;
  // The line break before the line belongs to whatever is open.
  const lineBreak = Math.max(0, offset - 1);
  if (!isBefore(regionAt(file.regions, offset))) return false;
  if (file.family === 'html') return offset === 0 || file.lexed(htmlPieces).some((piece) => isTextAt(piece, lineBreak));
  if (file.family !== 'yaml') return isBefore(literalAt(file, lineBreak));
  const scalar = scalarAt(file, offset);
  return scalar === undefined || scalar.end === offset || (scalar.start === offset && scalar.type !== 'block-scalar');
}

const isTextAt = ({ start, end, attribute }: HtmlPiece, offset: number): boolean =>
  attribute === undefined && start <= offset && offset < end;

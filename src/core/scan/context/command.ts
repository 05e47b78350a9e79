import { LIMITS } from '../../limits';

/** The text before `offset` on its line, and on the lines that a backslash joins to it. None of it comes before `floor`. */
export function lineBefore(text: string, offset: number, floor = 0): string {
  const before = text.slice(Math.max(floor, offset - LIMITS.context), offset);
  const lineBreak = before.lastIndexOf('\n');
  if (!/\\\r?$/.test(before.slice(Math.max(0, lineBreak - 2), Math.max(0, lineBreak)))) return before.slice(lineBreak + 1);
  const joined = before.replace(/\\\r?\n/g, ' ');
  return joined.slice(joined.lastIndexOf('\n') + 1);
}

const PROGRAMS = 'curl|wget|xdg-open|iwr|git (?:clone|remote|config)|(?:pip3?|npm) install';
const PROGRAM = new RegExp(String.raw`(?:^|[\s;|&!("'\x60])(?:${PROGRAMS}) (?:$|[-"'$]|\S{1,60} $)`);
const COMMAND_LINE = new RegExp(String.raw`^\s*(?:\$|RUN|(?:sudo )?(?:${PROGRAMS})) `);
const PROMPT_OR_OPTION = /^\s{0,80}(?:\$|>>>) |\s--?[a-zA-Z][\w-]{0,40}(?:[= ]\S{0,200})?[= ]["']?$/;

/** Whether the words before a URL make it an argument of a command. */
export const isCommand = (wordsBefore: string): boolean => PROGRAM.test(wordsBefore) || PROMPT_OR_OPTION.test(wordsBefore);

/** Whether they begin with a prompt, Docker's `RUN` or a known program, and so are nothing but a command. */
export const showsCommand = (wordsBefore: string): boolean => COMMAND_LINE.test(wordsBefore);

import { jsTokens } from '../../../libraries';
import type { Literal, LiteralForm } from './literals';

const TEMPLATE: LiteralForm = { kind: 'escaped', interpolation: /\$\{/ };
/** By the type of token. The parts of a template stand between a backtick or `}` and a backtick or `${`. */
const FORMS: Readonly<Partial<Record<string, readonly [form: LiteralForm, opener: number, closer: number]>>> = {
  StringLiteral: [{ kind: 'escaped' }, 1, 1],
  JSXString: [{ kind: 'raw' }, 1, 1],
  JSXText: [{ kind: 'jsx-text' }, 0, 0],
  NoSubstitutionTemplate: [TEMPLATE, 1, 1],
  TemplateHead: [TEMPLATE, 1, 2],
  TemplateMiddle: [TEMPLATE, 1, 2],
  TemplateTail: [TEMPLATE, 1, 1],
  SingleLineComment: [{ kind: 'comment' }, 2, 0],
  MultiLineComment: [{ kind: 'comment' }, 2, 2],
};

const lexer =
  (jsx: boolean) =>
  (text: string): Literal[] => {
    const literals: Literal[] = [];
    let offset = 0;
    for (const { type, value } of jsTokens().default(text, { jsx })) {
      const start = offset;
      offset += value.length;
      const shape = FORMS[type];
      if (!shape) continue;
      const [form, opener, closer] = shape;
      const [before, after] = form === TEMPLATE ? ['`', '`'] : [value.slice(0, opener), value.slice(value.length - closer)];
      literals.push({ start: start + opener, end: offset - closer, form, opener: before, closer: after || '\n' });
    }
    return literals;
  };

export const javascriptLiterals = lexer(true);
/** Its type assertions would be taken for JSX. */
export const typescriptLiterals = lexer(false);

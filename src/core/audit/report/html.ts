import { visible } from '../../text/visible';
import { amount } from '../../text/words';

/** Markup. Anything else that `html` is given is text. */
export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'object') return content.map(render).join('');
  if (typeof content === 'number') return amount(content);
  return visible(content || '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (parts: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(String.raw({ raw: parts.map((part) => part.replace(/\n +/g, '\n')) }, ...contents.map(render)));

import type { JSX } from 'preact';
import { Literal } from '../shared/controls';

/** For a table's cell. Where it is too long, the scheme and host give way first, so that the path can be read. */
export function UrlText({ text }: { text: string }): JSX.Element {
  const [, origin, rest] = /^(https?:\/\/[^/?#]+)(\/.*)/is.exec(text) ?? [];
  if (!origin) return <Literal text={text} />;
  return (
    <>
      <span class="url-origin">
        <Literal text={origin} />
      </span>
      <Literal text={rest} />
    </>
  );
}

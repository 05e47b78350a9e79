import { joinParts } from './parts';
import { USES_NETLOC } from './schemes';
import { ValueError } from './value-error';

type Components = readonly (string | null)[];

function unpack(components: Components, count: number): string[] {
  if (components.length !== count) throw new ValueError(`expected ${count} components`);
  return components.map((component) => component ?? '');
}

const unlessEmpty = (text: string): string | undefined => (text === '' ? undefined : text);

/** An empty query or fragment loses its delimiter. */
export function urlunparse(components: Components): string {
  const [scheme, netloc, path, params, query, fragment] = unpack(components, 6);
  const keepsSlashes = scheme !== '' && USES_NETLOC.has(scheme) && (path === '' || path.startsWith('/'));
  return joinParts({
    scheme,
    netloc: keepsSlashes ? netloc : unlessEmpty(netloc),
    path: params ? `${path};${params}` : path,
    query: unlessEmpty(query),
    fragment: unlessEmpty(fragment),
  });
}

export const urlunsplit = (components: Components): string => urlunparse(unpack(components, 5).toSpliced(3, 0, ''));

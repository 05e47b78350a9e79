import { componentDecoder, isValidForReader, outlineOf, pairDecoder } from '../inspect/details/outline';
import { ERROR_CAUSES } from '../url/errors';
import type { Component, ParsedUrl } from '../url/parsed-url';

/** Whole and exact, unlike the details that a view shows. The query is a list, so that order and repeated keys survive. */
function componentsOf(url: ParsedUrl): object {
  const outline = outlineOf(url);
  const { url: meant, spans } = outline;
  const decodePair = pairDecoder(outline);
  const written = (name: Component): string | undefined => spans[name] && url.input.slice(spans[name].start, spans[name].end);
  const decoded = (name: Component): string | undefined => spans[name] && componentDecoder(outline, name)(written(name) ?? '');
  return {
    url: url.input,
    error: url.failure && !(outline.connection && isValidForReader(url, outline)) ? ERROR_CAUSES[url.failure.name] : undefined,
    scheme: spans.scheme && meant.scheme,
    username: decoded('username'),
    password: decoded('password'),
    host: written('host'),
    port: written('port'),
    path: written('path'),
    query:
      spans.query &&
      meant.queryPairs.map((pair) => ({
        key: decodePair(url.input.slice(pair.start, pair.keyEnd)),
        value: pair.hasValue ? decodePair(url.input.slice(pair.valueSpan.start, pair.end)) : null,
      })),
    fragment: written('fragment'),
  };
}

/** An object for one URL, and an array for several. */
export const asJson = (urls: readonly ParsedUrl[]): string =>
  JSON.stringify(urls.length === 1 ? componentsOf(urls[0]) : urls.map(componentsOf), undefined, 2);

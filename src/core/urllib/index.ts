// What CPython 3.15's urllib.parse answers for text in UTF-8: https://docs.python.org/3.15/library/urllib.parse.html
export { urljoin } from './join';
export { parse_qs, parse_qsl, urlencode } from './query';
export { quote, quote_plus, unquote, unquote_plus } from './quoting';
export { urlparse, urlsplit } from './split';
export { urlunparse, urlunsplit } from './unsplit';

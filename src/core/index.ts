export { normalizeText } from './document/normalize';
export { findUrls } from './scan';
export { parseUrl } from './url/parsed-url';
export * as urllib from './urllib';

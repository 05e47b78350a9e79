export { parseUrl } from './url/parsed-url';
export { findUrls } from './scan';

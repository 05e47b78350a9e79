export { parseUrl } from './url/parsed-url';

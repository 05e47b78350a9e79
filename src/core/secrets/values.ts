export { isSecretPair } from '.';

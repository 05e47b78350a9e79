export { credentialSpans, MASK, secretSpans } from '.';

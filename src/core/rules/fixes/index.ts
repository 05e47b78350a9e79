import type { Fix } from '../rule';
import { encodeIllegalCharacters, removeInvisibleCharacters, useForwardSlashes } from './characters';
import { encodePassword, removeCredentials } from './credentials';
import { addWww, hostToPunycode, hostToUnicode, removeDefaultPort, removeWww, usePlainAddress } from './host';
import { addTrailingSlash, collapseSlashes, lowerCasePath, removeTrailingSlash } from './path';
import { removeFragment, removeTracking, sortParameters } from './query';
import { addScheme, useHttps, useTwoSlashes } from './scheme';

export {
  addScheme,
  addTrailingSlash,
  addWww,
  collapseSlashes,
  encodeIllegalCharacters,
  encodePassword,
  hostToPunycode,
  hostToUnicode,
  lowerCasePath,
  removeCredentials,
  removeFragment,
  removeInvisibleCharacters,
  removeTracking,
  removeTrailingSlash,
  removeWww,
  sortParameters,
  useForwardSlashes,
  useHttps,
  usePlainAddress,
  useTwoSlashes,
};

/** Every fix that may change what a URL means, in the order in which they are offered. */
export const FIXES: readonly Fix[] = [
  addScheme,
  useTwoSlashes,
  encodePassword,
  removeInvisibleCharacters,
  useForwardSlashes,
  encodeIllegalCharacters,
  useHttps,
  removeTracking,
  removeCredentials,
  removeDefaultPort,
  usePlainAddress,
  hostToPunycode,
  hostToUnicode,
  collapseSlashes,
  lowerCasePath,
  sortParameters,
  removeFragment,
  addTrailingSlash,
  removeTrailingSlash,
  addWww,
  removeWww,
];

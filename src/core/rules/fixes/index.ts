import type { Fix } from '../rule';
import { encodeIllegalCharacters, removeInvisibleCharacters, useForwardSlashes } from './characters';
import { encodePassword, removeCredentials } from './credentials';
import { addWww, hostToPunycode, hostToUnicode, removeDefaultPort, removeWww, replaceCommas, usePlainAddress } from './host';
import { addTrailingSlash, collapseSlashes, lowerCasePath, removeTrailingSlash } from './path';
import { removeFragment, removeTracking, sortParameters } from './query';
import { addScheme, correctScheme, useHttps, useTwoSlashes } from './scheme';
import { joinParameters, unescapeAmpersands } from './separators';

/** Every fix that may change what a URL means, in the order in which they are offered. */
export const FIXES: readonly Fix[] = [
  correctScheme,
  addScheme,
  useTwoSlashes,
  replaceCommas,
  joinParameters,
  unescapeAmpersands,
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

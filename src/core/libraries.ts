// Libraries with big tables. The bundler runs a required module on first use, which keeps them out of activation.
import type * as Entities from 'entities/decode';
import type Picomatch from 'picomatch';
import type * as Tldts from 'tldts';
import type * as Tr46 from 'tr46';

declare function require(name: string): unknown;

export const entities = (): typeof Entities => require('entities/decode') as typeof Entities;
export const picomatch = (): typeof Picomatch => require('picomatch/posix') as typeof Picomatch;
export const tldts = (): typeof Tldts => require('tldts') as typeof Tldts;
export const tr46 = (): typeof Tr46 => require('tr46') as typeof Tr46;

/** JSON leaves these as they are, but they can steer a terminal or end a line. */
const UNSAFE_IN_JSON = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const toJson = (value: unknown, indent?: number): string =>
  `${JSON.stringify(value, undefined, indent).replace(UNSAFE_IN_JSON, escapeUnit)}\n`;

// Checks that a message from a webview has the type that its protocol promises.

export type Shape<T> = (value: unknown) => value is T;

export const string: Shape<string> = (value) => typeof value === 'string';

export const boolean: Shape<boolean> = (value) => typeof value === 'boolean';

/** A whole number that is not negative: an index, an offset or an id. */
export const index: Shape<number> = (value): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const nothing: Shape<undefined> = (value) => value === undefined;

export const oneOf =
  <const T>(...choices: readonly T[]): Shape<T> =>
  (value): value is T =>
    choices.includes(value as T);

export const either =
  <A, B>(first: Shape<A>, second: Shape<B>): Shape<A | B> =>
  (value): value is A | B =>
    first(value) || second(value);

export const optional = <T>(shape: Shape<T>): Shape<T | undefined> => either(nothing, shape);

export const listOf =
  <T>(shape: Shape<T>): Shape<readonly T[]> =>
  (value): value is T[] =>
    Array.isArray(value) && value.every((item) => shape(item));

/** Refuses properties that are not named. */
export const object =
  <T>(shapes: { readonly [Key in keyof T]-?: Shape<T[Key]> }): Shape<T> =>
  (value): value is T =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.keys(value).every((key) => Object.hasOwn(shapes, key)) &&
    Object.entries<Shape<unknown>>(shapes).every(([key, shape]) => shape((value as Record<string, unknown>)[key]));

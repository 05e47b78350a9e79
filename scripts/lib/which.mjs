import { existsSync, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd', ''] : [''];

/** The full path of the first of `programs` that exists. Each is a path, or a name on the PATH. */
export function which(...programs) {
  const folders = (program) => (/[\\/]/.test(program) ? ['.'] : (process.env.PATH ?? '').split(delimiter));
  return programs
    .flatMap((program) => folders(program).flatMap((folder) => SUFFIXES.map((suffix) => resolve(folder, program + suffix))))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

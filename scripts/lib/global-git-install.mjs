import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.mjs';

/**
 * To prepare `npm install --global GIT-URL`, npm installs its temporary clone, and by mistake does that globally too. That leaves a link
 * to the clone where the package is about to be unpacked, and no command once the clone is deleted. This puts the folder back.
 */
export function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isPreparingClone, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!isPreparingClone || !prefix || !name) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(installed) || !lstatSync(installed).isSymbolicLink() || realpathSync(installed) !== root) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Seal } from '@shotbox/seal';

/** On Wayland, GTK takes these from GSettings, whose defaults would undo the seal's settings.ini. */
const noAnimations = `[org/gnome/desktop/interface]
cursor-blink=false
enable-animations=false

`;

/** A seed's own settings come after ours in the file, and so win. */
export function disableGtkAnimations(seal: Seal): void {
  const path = join(seal.home, '.config/glib-2.0/settings/keyfile');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, noAnimations + (existsSync(path) ? readFileSync(path, 'utf8') : ''));
  seal.addEnv({ GSETTINGS_BACKEND: 'keyfile' });
}

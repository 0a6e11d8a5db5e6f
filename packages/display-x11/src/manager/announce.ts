import type { Size } from '@shotbox/core/internal';
import { supportedHints } from '../wire/atoms.js';
import type { Connection } from '../wire/connection.js';
import { writeNumbers } from '../wire/properties.js';
import { propertyMode } from '../wire/protocol.js';

/** Tells toolkits that there is an EWMH window manager, with one desktop that fills the screen. */
export function announceManager(x: Connection, { width, height }: Size): void {
  const { atoms, root } = x;
  const check = x.createHiddenWindow();
  const supported = supportedHints.map((name) => atoms[name]);
  x.send(
    'ChangeProperty',
    propertyMode.replace,
    check,
    atoms._NET_WM_NAME,
    atoms.UTF8_STRING,
    8,
    Buffer.from('shotbox'),
  );
  for (const window of [check, root]) writeNumbers(x, window, '_NET_SUPPORTING_WM_CHECK', 'WINDOW', [check]);
  writeNumbers(x, root, '_NET_SUPPORTED', 'ATOM', supported);
  writeNumbers(x, root, '_NET_NUMBER_OF_DESKTOPS', 'CARDINAL', [1]);
  writeNumbers(x, root, '_NET_CURRENT_DESKTOP', 'CARDINAL', [0]);
  writeNumbers(x, root, '_NET_WORKAREA', 'CARDINAL', [0, 0, width, height]);
}

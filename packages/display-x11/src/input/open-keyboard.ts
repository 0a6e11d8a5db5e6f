import type { X11Windows } from '../windows/windows.js';
import type { Connection } from '../wire/connection.js';
import { Fence } from './fence.js';
import { GrabWatcher } from './grabs.js';
import { Keymap } from './keymap.js';
import { X11Keys } from './keys.js';
import { Receivers } from './receivers.js';

/** Recording, and waiting for a grab of the server, each tie up a connection. */
export interface SideConnections {
  recorder: Connection;
  typist: Connection;
}

export interface X11Keyboard {
  grabs: GrabWatcher;
  receivers: Receivers;
  fence: Fence;
  keys: X11Keys;
}

/** Call it before any program connects. */
export async function openKeyboard(
  x: Connection,
  { recorder, typist }: SideConnections,
  windows: X11Windows,
): Promise<X11Keyboard> {
  await Promise.all(['res', 'xkb', 'xtest'].map((name) => typist.load(name)));
  // The first reading makes the server announce a new keyboard, which is best over before any program listens.
  const [grabs] = await Promise.all([GrabWatcher.start(x, recorder, typist), Keymap.read(x)]);
  const receivers = new Receivers(x, windows, grabs);
  const fence = new Fence(x, typist, grabs, windows);
  return { grabs, receivers, fence, keys: new X11Keys(x, fence, receivers) };
}

import type { StartDisplay } from '../../../test/support/contract/stage.js';
import { startSway } from '../src/index.js';

export const wayland: StartDisplay = (seal, size, progress) => startSway(seal, { size }, progress);

/** Every toolkit is made to use X. */
export const xwayland: StartDisplay = async (seal, size, progress) => {
  const display = await startSway(seal, { size, xwayland: true }, progress);
  seal.addEnv({ WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' });
  return display;
};

import type { StartDisplay } from '../../../test/support/contract/stage.js';
import { startSway } from '../src/index.js';

export const wayland: StartDisplay = (seal, size, deadline) => startSway(seal, { size }, deadline);

/** Every toolkit is made to use X. */
export const xwayland: StartDisplay = async (seal, size, deadline) => {
  const display = await startSway(seal, { size, xwayland: true }, deadline);
  seal.addEnv({ WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11', GDK_BACKEND: 'x11' });
  return display;
};

import type { StartDisplay } from '../../../test/support/contract/stage.js';
import { startX11 } from '../src/index.js';

export const withManager: StartDisplay = (seal, size, progress) => startX11(seal, { size }, progress);
export const withoutManager: StartDisplay = (seal, size, progress) => startX11(seal, { size, wm: false }, progress);

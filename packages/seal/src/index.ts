export { startBus, startSystemBus, type Bus } from './bus.js';
export { startAudio, type Audio } from './extras/audio.js';
export { useFonts } from './extras/fonts.js';
export { applyPresets, type Presets } from './extras/presets.js';
export { sealedHome, type SealedHome } from './home/sealed-home.js';
export type { Exit } from './keeper/keeper.js';
export { Seal, type SealOptions, type SpawnOptions } from './seal.js';
export type { SealedProcess } from './sealed-process.js';
export type { Server, ServerOptions } from './server.js';

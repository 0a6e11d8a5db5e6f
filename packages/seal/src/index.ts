export { startBus, type Bus } from './bus.js';
export { sealedHome, type SealedHome } from './home/sealed-home.js';
export type { Exit } from './keeper/keeper.js';
export { Seal, type SealOptions, type SpawnOptions } from './seal.js';
export type { SealedProcess } from './sealed-process.js';

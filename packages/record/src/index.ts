export type { FrameSource } from './frame-grabber.js';
export { frameAt } from './frame.js';
export { gif, type GifOptions } from './gif.js';
export { record, type Recording, type RecordOptions, type Video } from './record.js';

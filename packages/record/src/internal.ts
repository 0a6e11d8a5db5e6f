export * from './index.js';
export { ffmpeg } from './ffmpeg.js';
export { startRecording } from './record.js';

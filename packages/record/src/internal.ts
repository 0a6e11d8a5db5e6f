export { recordingProblem } from './encoders.js';
export { ffmpeg } from './ffmpeg.js';
export { gif } from './gif.js';
export { record, startRecording } from './record.js';

export { startSway, type SwayOptions } from './start.js';

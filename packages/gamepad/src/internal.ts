export { buttonNames, maxPads, sides } from './controls.js';
export { bindNodes, hideControllers } from './private-devices.js';

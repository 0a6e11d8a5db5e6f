// Every `shotbox --help` imports this, so it stays light.
export { mcpCommand } from './command.js';
export const loadToolbox = () => import('./toolbox.js');

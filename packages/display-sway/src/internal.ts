export { compositorSocket } from './sway/folder.js';
export { swayTool, swayWrapper, xwaylandTool } from './sway/requirements.js';

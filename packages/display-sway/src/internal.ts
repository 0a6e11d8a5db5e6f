export { swayTool, swayWrapper, xwaylandTool } from './sway/needs.js';

export { hostOptions, validate } from '@shotbox/host/internal';
export { actionFields } from './action.js';
export { listedSchema } from './json-schema.js';
export { pageInput, pagesForModel } from './page-urls.js';
export { toolOperations } from './table.js';
export type { ModelReply, ToolReply } from './tool.js';
export { callTool, replyOf, toolDefinitions, withoutNulls, type ToolDefinition } from './toolkit.js';

export { listenMcp, type McpHttpOptions, type McpHttpServer } from './http/serve-http.js';
export type { McpOptions } from './options.js';
export { serveMcp } from './serve.js';

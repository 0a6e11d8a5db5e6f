export type { AgentOptions } from './options.js';
export { runAgent, type AgentResult } from './run-agent.js';

export { runAgent, type AgentOptions, type AgentResult } from '@shotbox/agent';
export * from '@shotbox/browser';
export * from '@shotbox/session';
export { compare, compareFolders } from '@shotbox/pixels';

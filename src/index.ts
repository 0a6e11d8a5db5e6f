export { runAgent, type AgentOptions, type AgentResult } from '@shotbox/agent';
export * from '@shotbox/browser';
export * from '@shotbox/session';
export {
  compare,
  compareFolders,
  type CompareOptions,
  type Comparison,
  type FolderComparison,
  type FolderOptions,
} from '@shotbox/pixels';

export type { A11yNode, A11yTree, NodeValue, State, Toolkit, UnreadProgram, Visibility } from './model/node.js';
export type { Role } from './model/roles.js';

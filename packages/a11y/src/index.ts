export type { Announcement } from './atspi/announcements.js';
export type { Finding, Rule } from './checks/finding.js';
export type { AuditReport } from './report/audit-report.js';
export type { Snapshot } from './snapshot/snapshot.js';
export type { A11yNode, A11yTree, NodeValue, State, Toolkit, UnreadProgram, Visibility } from './model/node.js';
export type { Role } from './model/roles.js';

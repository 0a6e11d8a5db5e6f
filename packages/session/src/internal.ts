// Every command imports this, so it stays light: whatever needs zod or a seal is behind a function that loads it.
export { readManifest, type Manifest, type OperationSpec } from './commands/manifest.js';
export { operationCommands } from './commands/operation-commands.js';
export type { Requirement } from './host/requirements.js';
export { graphicalOption, wantsTerminal } from './host/choices.js';
export type { AgentSessionOptions, GivenOptions } from './host/options.js';
export type { GivenShootOptions } from './lifetimes/shoot-options.js';
export type { Shot } from './lifetimes/shoot.js';
export type { Operation } from './operations/operation.js';
export type { InputOf, OperationName, ResultOf } from './operations/table.js';
export { call, type Calls, type RequestOptions } from './wire/calls.js';
export { localFiles } from './wire/local-files.js';
export type { Files, Reply } from './wire/protocol.js';
export { connectTo, socketVariable } from './wire/registry.js';
export { announceVnc } from './wire/vnc-notice.js';

export const loadHostProcess = () => import('./host/host-process.js');
export const loadOwnHost = () => import('./lifetimes/own-host.js');
export const loadShootVte = () => import('./lifetimes/shoot-vte.js');
export const loadNamedSessions = () => import('./lifetimes/named-sessions.js');
export const loadRequirements = () => import('./host/requirements.js');
export const loadToolkit = () => import('./tools/toolkit.js');
export type Toolkit = Awaited<ReturnType<typeof loadToolkit>>;
export type { ModelReply, ToolReply } from './operations/tools/tool.js';
export type { ToolDefinition } from './tools/toolkit.js';
export const loadPlay = () => import('./play/play.js');
export type { Connection } from './wire/connection.js';

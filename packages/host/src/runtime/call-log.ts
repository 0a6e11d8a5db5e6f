import type { Step } from '@shotbox/screen/internal';

/** A step of the action layer, or an operation that is replayed by making the same call. */
export type LoggedStep = Step | { verb: 'call'; name: string; input: Record<string, unknown>; result?: unknown };

/** What one call has done, besides what its result says. */
export interface CallLog {
  /** The steps that it took, those of the operations that it called included. With none, the call itself is its step. */
  readonly steps: LoggedStep[];
  /** How it then waited. */
  readonly waits: LoggedStep[];
  /** What the caller asked to be told of the screen afterwards. */
  observation?: string;
  /** Why an action that succeeded may not have worked. */
  doubt?: string;
}

// What the runtime asks of a session's trace.
import type { Files, Reply, Request } from '@shotbox/protocol/internal';
import type { LoggedStep } from './call-log.js';
import type { Operation } from './operation.js';
import { Slot } from './slot.js';

export interface StepTrace {
  readonly number: number;
  readonly files: Files;
  readonly steps: LoggedStep[];
  prepare(): Promise<void>;
}

export interface Tracer {
  /** Runs `work` as one step. One that took a screenshot or a recording gets a link to it, if a viewer is serving. */
  step(
    call: { operation: Operation; request: Request; files: Files; parent?: number },
    work: (step: StepTrace) => Promise<Reply>,
  ): Promise<{ reply: Reply; link?: string }>;
  /** What could not be written so far, in one line or none. */
  losses(): string[];
  /** Called while the programs still run, for the last view. */
  finishViews(): Promise<void>;
  /** Called when they have gone, for their last output. */
  close(reason: string): void;
}

/** Empty until the session is traced. */
export const tracer = new Slot<Tracer>();

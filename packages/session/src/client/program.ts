import type { CallOptions } from '@shotbox/core';
import type { Exit } from '@shotbox/seal';
import { Facet, type Line } from './facet.js';

/** A program that was spawned in a session. */
export class Program extends Facet {
  readonly pid: number;

  /** @internal */
  constructor(line: Line, pid: number) {
    super(line);
    this.pid = pid;
  }

  /** The last megabyte of its stdout and stderr together. */
  async output(): Promise<string> {
    return (await this.line.call('logs', { pid: this.pid })).output;
  }

  /** Ends it and all that it started. */
  async kill(): Promise<void> {
    await this.line.call('kill', { pid: this.pid });
  }

  /** Waits for it to exit. */
  wait(options?: CallOptions): Promise<Exit> {
    return this.line.call('wait exit', { ...options, pid: this.pid });
  }
}

import { join, resolve } from 'node:path';
import type { HostContext } from '../runtime/context.js';
import { path } from '../runtime/fields.js';
import type { Recorder } from '../tracing/recorder.js';

export const traceFields = {
  trace: path
    .meta({ placeholder: 'DIR', description: 'Record each step, with its picture and snapshot, in this folder.' })
    .optional(),
};

/** A session's trace, if it has one. The recorder is loaded only then. */
export class Tracing {
  recorder: Recorder | undefined;
  readonly #given: Record<string, unknown>;
  #opening: Promise<Recorder> | undefined;

  /** `given` is the session's options, as they came. */
  constructor(given: Record<string, unknown>) {
    this.#given = given;
  }

  /** A session that was given no folder, but is being watched, gets one that goes when it does. */
  start(host: HostContext): Promise<Recorder> {
    const dir = resolve(host.options.trace ?? join(host.seal.controlDir, 'trace'));
    const open = async () =>
      (this.recorder = await (await import('../tracing/recorder.js')).Recorder.open(dir, host, this.#given));
    return (this.#opening ??= open());
  }
}

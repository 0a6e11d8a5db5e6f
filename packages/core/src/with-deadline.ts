import { Deadline, type CallOptions } from './deadline.js';

const defaultTimeoutMs = 30_000;

/**
 * Runs a public call under a deadline of its own, 30 seconds unless given, and clears the timer afterwards. A caller
 * within shotbox passes its `Deadline` as the options, and the work runs under that.
 */
export async function withDeadline<T>(
  options: CallOptions | undefined,
  work: (deadline: Deadline) => Promise<T>,
): Promise<T> {
  if (options instanceof Deadline) return work(options);
  using deadline = new Deadline({ timeoutMs: options?.timeoutMs ?? defaultTimeoutMs, signal: options?.signal });
  deadline.signal.throwIfAborted();
  return await work(deadline);
}

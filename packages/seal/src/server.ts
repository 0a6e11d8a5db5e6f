import { ShotboxError, type Deadline, type Tool } from '@shotbox/core/internal';
import type { OutputPipe } from './output-pipe.js';
import type { PidLock } from './pid-locks.js';
import { describeExit, lastOutputLines, type SealedProcess } from './sealed-process.js';

export interface ServerOptions {
  tool: Tool;
  args: readonly string[];
  /** Added to the seal's own environment; undefined removes a variable. */
  env?: Readonly<Record<string, string | undefined>>;
  /** A command that runs it, such as `unshare` with its options. */
  wrapper?: readonly string[];
  /** Those that it may take outside the seal. What it leaves of them goes with the seal, however that ends. */
  locks?: readonly PidLock[];
  /** Work that blocks this process, done once the server is booting beside it. */
  meanwhile?: () => unknown;
  /**
   * Resolves once it serves, and must reject when `deadline` ends. It is waited for, so it can clean up after itself.
   * Without this, the server is ready when it has written a line to descriptor 3.
   */
  ready?: (deadline: Deadline) => Promise<unknown>;
}

/** A daemon that a session needs. Disposing stops it. */
export interface Server extends AsyncDisposable {
  readonly pid: number;
  readonly process: SealedProcess;
  /** What it wrote to descriptor 3. */
  readonly line: string;
  /** Aborted when it ends, with an error that has its last output. */
  readonly lost: AbortSignal;
}

const stopGraceMs = 500;

function firstLine(pipe: OutputPipe): Promise<string> {
  return new Promise((resolve) => {
    let text = '';
    pipe.output.subscribe((chunk) => {
      text += chunk.toString();
      if (text.includes('\n')) resolve(text.slice(0, text.indexOf('\n')));
    });
  });
}

/** Waits until a server that has just been started serves. If it does not, it is stopped. */
export async function awaitServer(
  { tool, meanwhile, ready }: ServerOptions,
  started: { process: SealedProcess; report: OutputPipe; sealLost: AbortSignal },
  deadline: Deadline,
): Promise<Server> {
  const { process, report, sealLost } = started;
  const lost = new AbortController();
  let serving = false;
  void process.exited.then((exit) => {
    const details = lastOutputLines(process.output());
    const headline = `${tool.name} ${describeExit(exit)}`;
    if (sealLost.aborted) lost.abort(sealLost.reason);
    else if (serving) lost.abort(new ShotboxError('session-lost', `the session has ended: ${headline}`, { details }));
    else lost.abort(new ShotboxError('start-failed', `${headline} as it started`, { details }));
  });
  const stop = async (): Promise<void> => {
    await process.kill(stopGraceMs);
  };

  using starting = deadline.child();
  starting.endWith(lost.signal);
  starting.note(`${tool.name} was not ready`);
  try {
    meanwhile?.();
    const line = await (ready ? ready(starting).then(() => '') : starting.race(firstLine(report)));
    starting.signal.throwIfAborted();
    serving = true;
    return { pid: process.pid, process, line, lost: lost.signal, [Symbol.asyncDispose]: stop };
  } catch (error) {
    await stop();
    if (!(error instanceof ShotboxError) || error.code !== 'timeout') throw error;
    throw new ShotboxError('start-failed', error.headline, { details: lastOutputLines(process.output()) });
  }
}

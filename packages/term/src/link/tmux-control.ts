// One kept tmux client in control mode, which spares a process for every key.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { printable, requireTool, ShotboxError, type Tool } from '@shotbox/core/internal';
import { ControlReader, type ControlMessage } from './tmux-protocol.js';

export const tmuxTool: Tool = { name: 'tmux', debianPackage: 'tmux' };

interface Waiting {
  resolve(lines: string[]): void;
  reject(error: ShotboxError): void;
}

export class TmuxControl implements AsyncDisposable {
  /** Called with each notification, one character a byte. */
  onNotification: (line: string) => void = () => {};
  /** Settles when the command that the client was started with has run. */
  readonly attached: Promise<unknown>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lost = new AbortController();
  readonly #closed: Promise<void>;
  readonly #waiting: Waiting[] = [];
  #isAttached = false;
  #stderr = '';

  constructor(args: readonly string[], env: NodeJS.ProcessEnv) {
    // -N: a server that has gone is not to be started afresh. The client ends with its input, and so with this process.
    this.#child = spawn(requireTool(tmuxTool), ['-N', '-u', '-C', ...args], { env, cwd: '/', detached: true });
    this.attached = new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
    this.#child.stdin.on('error', () => {});
    this.#child.stderr.on('data', (chunk: Buffer) => (this.#stderr += chunk.toString()));
    const reader = new ControlReader();
    this.#child.stdout.on('data', (chunk: Buffer) => {
      for (const message of reader.read(chunk)) this.#take(message);
    });
    this.#closed = new Promise((resolve) => this.#child.on('error', () => resolve()).on('exit', () => resolve()));
    void this.#closed.then(() => this.abandon('tmux has gone, or has detached this session'));
  }

  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** The lines that the command printed. */
  async run(command: string): Promise<string[]> {
    this.lost.throwIfAborted();
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      // Commands of one tick go in one write, and tmux then runs them with nothing in between.
      if (this.#child.stdin.writableCorked === 0) {
        this.#child.stdin.cork();
        queueMicrotask(() => this.#child.stdin.uncork());
      }
      this.#child.stdin.write(`${command}\n`);
    });
  }

  abandon(reason: string): ShotboxError {
    const details = this.#stderr.split('\n').filter(Boolean).map(printable);
    const error = new ShotboxError('session-lost', `the session has ended: ${reason}`, { details });
    this.#lost.abort(error);
    for (const waiting of this.#waiting.splice(0)) waiting.reject(error);
    return error;
  }

  /** Detaches, and leaves the server as it is. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.stdin.end();
    // A client waits for its server's permission to exit, which a stopped server never gives.
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 1000);
    await this.#closed;
    clearTimeout(timer);
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }

  #take(message: ControlMessage): void {
    if ('notification' in message) return this.onNotification(message.notification);
    if (this.#isAttached && !message.fromInput) return;
    this.#isAttached = true;
    const waiting = this.#waiting.shift();
    if (message.failed)
      waiting?.reject(new ShotboxError('tool-failed', `tmux: ${printable(message.lines.join('; '))}`));
    else waiting?.resolve(message.lines);
  }
}

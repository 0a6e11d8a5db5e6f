// tmux's control mode: commands go in as lines, each answer comes back between `%begin` and `%end` or `%error`, and
// notifications come between answers. One kept client spares a process for every key.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { printable, requireTool, ShotboxError, type Tool } from '@shotbox/core/internal';

export const tmuxTool: Tool = { name: 'tmux', debianPackage: 'tmux' };

/** One argument of a tmux command, in which nothing is expanded. */
export function tmuxWord(text: string): string {
  const escape = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replaceAll(/[^\w ]/g, escape)}"`;
}

/** The bytes of an `%output` notification, which has control characters and backslashes in octal. */
export function unescapeOutput(escaped: string): Buffer {
  const bytes = Buffer.from(escaped, 'latin1');
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== 0x5c) bytes[length++] = bytes[at]!;
    else bytes[length++] = ((bytes[++at]! & 7) << 6) | ((bytes[++at]! & 7) << 3) | (bytes[++at]! & 7);
  }
  return bytes.subarray(0, length);
}

interface Waiting {
  resolve(lines: string[]): void;
  reject(error: ShotboxError): void;
}

export class TmuxControl implements AsyncDisposable {
  /** Hears each notification, one character a byte. */
  onNotification: (line: string) => void = () => {};
  /** Settles when the command that the client was started with has run. */
  readonly attached: Promise<unknown>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lost = new AbortController();
  readonly #closed: Promise<void>;
  readonly #waiting: Waiting[] = [];
  #answer: { guard: string; lines: string[] } | undefined;
  #isAttached = false;
  #complaints = '';

  constructor(args: readonly string[], env: NodeJS.ProcessEnv) {
    // -N: a server that has gone is not to be started afresh. The client ends with its input, and so with this process.
    this.#child = spawn(requireTool(tmuxTool), ['-N', '-u', '-C', ...args], { env, cwd: '/', detached: true });
    this.attached = new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
    this.#child.stdin.on('error', () => {});
    this.#child.stderr.on('data', (chunk: Buffer) => (this.#complaints += chunk.toString()));
    createInterface(this.#child.stdout.setEncoding('latin1')).on('line', (line) => this.#take(line));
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
    const details = this.#complaints.split('\n').filter(Boolean).map(printable);
    const error = new ShotboxError('session-lost', `the session has ended: ${reason}`, { details });
    this.#lost.abort(error);
    for (const waiting of this.#waiting.splice(0)) waiting.reject(error);
    return error;
  }

  /** Detaches, and leaves the server as it is. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#child.stdin.end();
    // A client waits for its server's leave to go, which a stopped server never gives.
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), 1000);
    await this.#closed;
    clearTimeout(timer);
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }

  #take(line: string): void {
    const answer = this.#answer;
    if (!answer) {
      if (line.startsWith('%begin ')) this.#answer = { guard: line.slice('%begin '.length), lines: [] };
      else this.onNotification(line);
    } else if (line === `%end ${answer.guard}` || line === `%error ${answer.guard}`) {
      this.#answer = undefined;
      // The last field is 1 for a command that came down this client's input, and 0 for one of a hook's.
      if (this.#isAttached && answer.guard.endsWith(' 0')) return;
      this.#isAttached = true;
      const waiting = this.#waiting.shift();
      if (line.startsWith('%end')) waiting?.resolve(answer.lines);
      else waiting?.reject(new ShotboxError('tool-failed', `tmux: ${printable(answer.lines.join('; '))}`));
    } else answer.lines.push(Buffer.from(line, 'latin1').toString());
  }
}

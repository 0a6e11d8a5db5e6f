import { spawn, type ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { builtPath, childEnvironment, ShotboxError } from '@shotbox/core/internal';
import type { Layout } from '../home/layout.js';
import type { KeeperMessage, KeeperRequest } from './protocol.js';

/** How a process ended. After a signal, `status` is 128 plus its number, as in a shell. */
export interface Exit {
  status: number;
  signal: string | null;
}

function exitOf(code: number, signal: number): Exit {
  if (signal === 0) return { status: code, signal: null };
  const name = Object.entries(constants.signals).find(([, number]) => number === signal)?.[0];
  return { status: 128 + signal, signal: name ?? `signal ${signal}` };
}

/** Our end of the keeper process. */
export class Keeper {
  readonly pid: number;
  /** Resolves when the process has gone: true if it cleaned up first. */
  readonly gone: Promise<boolean>;
  readonly #child: ChildProcess;
  readonly #lost = new AbortController();
  readonly #pending = new Map<number, { resolve: (value: number) => void; reject: (error: unknown) => void }>();
  #nextId = 0;

  /** `onExit` is called for every child of the keeper, adopted ones too. */
  constructor(layout: Layout, lendStdio: boolean, onExit: (pid: number, exit: Exit) => void) {
    this.#child = spawn(process.execPath, [builtPath(import.meta.url, 'keeper.cjs'), JSON.stringify(layout)], {
      cwd: '/',
      env: childEnvironment(),
      // A program can share our terminal only from within our session.
      detached: !lendStdio,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', ...(lendStdio ? [0, 1, 2] : [])],
    });
    this.pid = this.#child.pid ?? 0;
    this.#child.on('message', (message: KeeperMessage) => {
      if (message.type === 'exit') {
        // After whoever asked for this process has had its pid, even when both messages came in one read.
        setImmediate(onExit, message.pid, exitOf(message.code, message.signal));
      } else {
        this.#pending.get(message.id)?.resolve(message.value);
        this.#pending.delete(message.id);
      }
    });

    let said = '';
    this.#child.stderr?.on('data', (chunk: Buffer) => (said += chunk.toString()));
    this.gone = new Promise((resolve) => {
      const ended = (how: string, clean: boolean): void => {
        const details = said.trim() ? [said.trim()] : [];
        this.#lost.abort(new ShotboxError('session-lost', `the session has ended: its keeper ${how}`, { details }));
        for (const { reject } of this.#pending.values()) reject(this.lost.reason);
        this.#pending.clear();
        resolve(clean);
      };
      this.#child.on('error', (error) => ended(`could not start (${error.message})`, false));
      this.#child.on('exit', (code, signal) => ended(signal ? `was killed by ${signal}` : 'stopped', code === 0));
    });
  }

  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  ask(request: KeeperRequest): Promise<number> {
    return new Promise((resolve, reject) => {
      this.lost.throwIfAborted();
      const id = this.#nextId++;
      this.#pending.set(id, { resolve, reject });
      // A failure to send means that it is exiting, which rejects this.
      this.#child.send({ id, ...request }, () => {});
    });
  }

  /** Tells it to end everything. */
  release(): void {
    if (this.#child.connected) this.#child.disconnect();
    this.wake();
  }

  /** One that has been suspended would end nothing. */
  wake(): void {
    this.#child.kill('SIGCONT');
  }
}

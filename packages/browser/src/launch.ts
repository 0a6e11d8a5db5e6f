import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { errnoOf, limits, showCommand } from '@shotbox/core/internal';
import { endProcesses, isRunning, lastOutputLines, sendSignal, statOf, withDescendants } from '@shotbox/seal/internal';

export interface LaunchOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

const killGraceMs = 2000;
const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** What `launch` has started, and may still be running. */
const followers = new Set<Launched>();

/** A program in a process group of its own. If it still runs when this process exits, it is killed. */
export class Launched implements AsyncDisposable {
  readonly child: ChildProcess;
  /** Resolves once it has ended, or has failed to start. */
  readonly exited: Promise<void>;
  readonly #command: string;
  #output = '';
  #ending: string | undefined;
  readonly #killNow = (): void => this.signal('SIGKILL');

  /** @internal */
  constructor(command: string, args: readonly string[], options: SpawnOptions) {
    this.#command = showCommand([command, ...args]);
    this.child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, detached: true });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.#output = (this.#output + text).slice(-limits.keptOutputBytes);
      });
    }
    process.on('exit', this.#killNow);
    this.exited = new Promise((resolve) => {
      const ended = (how: string): void => {
        this.#ending ??= how;
        if (this.#family().length === 0) this.#forget();
        // What it wrote last is read in this turn of the event loop. Waiting for its pipes would wait for its children.
        setImmediate(resolve);
      };
      this.child.on('exit', (status, signal) =>
        ended(signal ? `was killed by ${signal}` : `exited with status ${status}`),
      );
      this.child.on('error', (error) =>
        ended(`could not start: ${errnoOf(error) === 'ENOENT' ? 'not found' : error.message}`),
      );
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** Such as `exited with status 3`; undefined while it runs. */
  get ending(): string | undefined {
    return this.#ending;
  }

  /** The last megabyte of its stdout and stderr together. */
  output(): string {
    return this.#output;
  }

  /** How it ended, and what it last printed. */
  why(): string {
    return [`${this.#command} ${this.#ending ?? 'is still running'}`, ...lastOutputLines(this.#output)].join('\n  ');
  }

  /** Ends it and its children: SIGTERM at once, and SIGKILL after `graceMs`. */
  async kill(graceMs = killGraceMs): Promise<void> {
    // A child that has left the group is known only while its parent lives, so each is remembered.
    const known = new Set<number>();
    await endProcesses(() => {
      for (const pid of known) if (!isRunning(pid)) known.delete(pid);
      for (const pid of this.#family()) known.add(pid);
      return [...known];
    }, graceMs);
    this.#forget();
    await this.exited;
  }

  /** Sends a signal to it and its children. */
  signal(name: NodeJS.Signals): void {
    for (const pid of this.#family()) sendSignal(pid, name);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.kill();
  }

  #forget(): void {
    process.off('exit', this.#killNow);
    followers.delete(this);
    if (followers.size === 0) stopPassingOn();
  }

  #family(): number[] {
    const { pid } = this.child;
    if (pid === undefined) return [];
    const pids = readdirSync('/proc').map(Number);
    return withDescendants(pids.filter((other) => other > 0 && statOf(other)?.session === pid)).filter(isRunning);
  }
}

function stopPassingOn(): void {
  for (const name of endingSignals) process.off(name, passOn);
}

/**
 * Ctrl-C does not reach another process group, and a death by signal runs no exit handler. This listens first and then
 * leaves, since other libraries let a signal end the process only when they are its sole listener.
 */
function passOn(name: NodeJS.Signals): void {
  stopPassingOn();
  const handled = process.listenerCount(name) > 0;
  for (const program of followers) program.signal(handled ? name : 'SIGKILL');
  if (!handled) process.kill(process.pid, name);
}

/** Starts a program, such as the server that a page needs. No shell reads the arguments. */
export function launch(command: string, args: readonly string[] = [], { cwd, env }: LaunchOptions = {}): Launched {
  // Listening comes first, or a signal during the start would end this process and leave the program running.
  for (const name of endingSignals)
    if (!process.listeners(name).includes(passOn)) process.prependListener(name, passOn);
  const program = new Launched(command, args, { cwd, env });
  followers.add(program);
  return program;
}

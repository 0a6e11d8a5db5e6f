import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { childrenOf, isRunning } from '@shotbox/seal/internal';
import { reap } from '../../packages/seal/src/keeper/libc.js';
import { awkwardChildren } from '../support/processes.js';
import { watchLeftovers } from './leftovers.js';
import { backendNames, backends, fixture, inTurn, times, type Backend, type Part } from './part.js';
import { findProcess, processesUnder } from './usage.js';

const victims = ['owner', 'host', 'keeper'] as const;
type Victim = (typeof victims)[number];

/** What an owner says, in order, for each session. */
const phases = ['starting', 'working', 'stopping', 'stopped'] as const;

/** Of a kill: half are aimed at the start. */
const aims = [0, 0, 0, 1, 1, 2];

const answerWithinMs = 90_000;

/** A process that owns one session after another. */
class Owner implements AsyncDisposable {
  readonly said: { line: string; atMs: number }[] = [];
  readonly #child;
  readonly #closed;

  constructor(backend: Backend) {
    const options = JSON.stringify({ ...backends[backend], a11y: backend !== 'terminal' });
    this.#child = spawn(process.execPath, [fixture('owner.mjs'), options, awkwardChildren], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#closed = once(this.#child, 'close');
    this.#child.stdin.on('error', () => {});
    createInterface(this.#child.stdout).on('line', (line) => this.said.push({ line, atMs: performance.now() }));
  }

  get status() {
    return this.#child.signalCode ?? this.#child.exitCode;
  }

  /** Looks often, since a host or keeper is to be caught in its first moments. */
  async until<T>(what: string, look: () => T | undefined | false): Promise<T> {
    const deadlineMs = performance.now() + answerWithinMs;
    for (;;) {
      const found = look();
      if (found) return found;
      assert(this.status === null && performance.now() < deadlineMs, `no ${what} after ${JSON.stringify(this.said)}`);
      await pause(2);
    }
  }

  async reach(phase: string): Promise<number> {
    return (await this.until(phase, () => this.said.find(({ line }) => line === phase))).atMs;
  }

  /** False if there is no such process just now. Nothing but the owner or a descendant of it is ever signalled. */
  kill(victim: Victim): boolean {
    const owner = this.#child.pid;
    if (owner === undefined || this.status !== null) return false;
    const pid = victim === 'owner' ? owner : findProcess(victim, owner);
    if (pid === undefined || pid <= 1 || ![owner, ...processesUnder(owner)].includes(pid) || !isRunning(pid))
      return false;
    try {
      return process.kill(pid, 'SIGKILL');
    } catch {
      return false;
    }
  }

  /** Has it start no more sessions. */
  finish(): void {
    this.#child.stdin.end();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.finish();
    const hung = setTimeout(() => this.#child.kill(), answerWithinMs);
    await this.#closed;
    clearTimeout(hung);
  }
}

const timetables = new Map<Backend, number[]>();

/** How long each phase takes here, when nothing is killed. */
async function lengthsMs(backend: Backend): Promise<number[]> {
  if (!timetables.has(backend)) {
    await using owner = new Owner(backend);
    await owner.reach('working');
    owner.finish();
    await owner.reach('stopped');
    timetables.set(
      backend,
      times(3, (index) => owner.said[index + 1]!.atMs - owner.said[index]!.atMs),
    );
  }
  return timetables.get(backend)!;
}

/** Returns what the owner was doing when the kill came. */
async function kill(victim: Victim, backend: Backend): Promise<string> {
  const aim = inTurn(aims, Math.floor(Math.random() * aims.length));
  const expectNothingLeft = watchLeftovers();
  const children = new Set(childrenOf(process.pid));
  const afterMs = Math.random() * (await lengthsMs(backend))[aim]!;
  const owner = new Owner(backend);
  let phase: string;
  try {
    await owner.reach(phases[aim]!);
    await pause(afterMs);
    await owner.until(victim, () => owner.kill(victim));
    phase = owner.said.at(-1)!.line;
  } finally {
    await owner[Symbol.asyncDispose]();
  }
  try {
    // Orphans come to the soak, which must collect them as init would.
    await expectNothingLeft(() => childrenOf(process.pid).forEach((pid) => children.has(pid) || reap(pid)));
    assert.equal(owner.status, victim === 'owner' ? 'SIGKILL' : 0, 'the owner crashed or hung');
    for (const { line } of owner.said) assert.match(line, /^(?:\w+$|error (?:session-lost|start-failed):)/);
  } catch (cause) {
    throw new Error(`on ${backend}, ${Math.round(afterMs)} ms after "${phases[aim]}", while ${phase}`, { cause });
  }
  return phase;
}

export const kills: Part = {
  counts: 'SIGKILLs, shared among owner, host and keeper, and the back ends',
  count: 100,
  alone: true,
  trials: (count) =>
    times(count, (index) => {
      const victim = inTurn(victims, index);
      return { row: `SIGKILL of the ${victim}`, run: () => kill(victim, inTurn(backendNames, index)) };
    }),
};

import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { warn } from '@shotbox/command-line/internal';
import { quote, ShotboxError } from '@shotbox/core/internal';
import { Session } from '@shotbox/session';
import {
  announceVnc,
  type AgentSessionOptions,
  type GivenOptions,
  type RequestOptions,
} from '@shotbox/session/internal';
import { automaticTraceName, pruneScreenshots, pruneTraces } from '@shotbox/trace/internal';
import { confinedFiles } from './policy/confined-files.js';
import type { Policy } from './policy/policy.js';

export interface AgentSession {
  id: string;
  session: Session;
  /** What every call in it is made with, so that no operation reaches other files. */
  confinement: Pick<RequestOptions, 'files' | 'cwd'>;
}

/** The sessions of one server. */
export class Sessions implements AsyncDisposable {
  readonly #policy: Policy;
  /** One that is still starting is here too, so that calls made side by side count it and share it. */
  readonly #sessions = new Map<string, Promise<AgentSession>>();
  #started = 0;

  constructor(policy: Policy) {
    this.#policy = policy;
  }

  get ids(): string[] {
    return [...this.#sessions.keys()];
  }

  start(options: GivenOptions, signal: AbortSignal): Promise<AgentSession> {
    const { maxSessions, outDir, allowUrls } = this.#policy;
    if (this.#sessions.size >= maxSessions) {
      throw new ShotboxError(
        'limit',
        `the limit is ${maxSessions} sessions at once: stop one of ${this.ids.join(', ')}`,
      );
    }
    const id = `s${++this.#started}`;
    // The name is how a person finds it, with `shotbox watch`.
    const name = `mcp-${process.pid}-${id}`;
    const tracing =
      options.trace === undefined ? { trace: join(outDir, automaticTraceName(name)), automaticTrace: true } : {};
    pruneTraces(outDir).catch(() => {});
    const own: AgentSessionOptions = { ...tracing, allowUrls: [...allowUrls], keepScreenshots: true, name };
    const starting = Session.start({ ...options, ...own, signal }).then((session) => ({
      id,
      session,
      confinement: { files: confinedFiles(this.#policy, realpathSync(session.home)), cwd: outDir },
    }));
    this.#sessions.set(id, starting);
    starting.then(
      ({ session }) => announceVnc(session.vnc),
      () => this.#sessions.delete(id),
    );
    return starting;
  }

  /** The session with this id; with none, the only one. */
  async get(id: string | undefined): Promise<AgentSession> {
    const { ids } = this;
    if (id === undefined && ids.length > 1)
      throw new ShotboxError('bad-input', `give session: one of ${ids.join(', ')}`);
    const found = this.#sessions.get(id ?? ids[0] ?? '');
    if (found) return found;
    if (ids.length === 0) throw new ShotboxError('no-session', 'there is no session: launch a program first');
    throw new ShotboxError('no-session', `there is no session ${quote(id!)}, only ${ids.join(', ')}`);
  }

  /** Runs `work` in a session. One that turns out to have died is cleared away, so that the agent can start afresh. */
  async within<T>(id: string | undefined, work: (session: AgentSession) => Promise<T>): Promise<T> {
    const found = await this.get(id);
    try {
      const done = await work(found);
      await pruneScreenshots(this.#policy.outDir).catch(() => {});
      return done;
    } catch (error) {
      if (!(error instanceof ShotboxError) || error.code !== 'session-lost') throw error;
      await this.stop(found);
      throw error.withDetails(`${found.id} is gone: launch again, or call start_session`);
    }
  }

  /** Returns what the session failed to write, which the operator is told too. */
  async stop({ id, session }: AgentSession): Promise<string[]> {
    if (!this.#sessions.delete(id)) return [];
    const warnings = await session.end();
    warnings.forEach(warn);
    if (this.#policy.session.keep) warn(`kept ${session.scratch}`);
    return warnings;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.allSettled([...this.#sessions.values()].map(async (starting) => this.stop(await starting)));
  }
}

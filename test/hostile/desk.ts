import { Session, ShotboxError, type SessionOptions } from 'shotbox';
import { wayland, xwayland } from '../wayland/displays.js';
import type { Call } from './calls.js';
import { HostileProgram, type Report, type Toolkit } from './programs.js';
import { lieIn, type Lie, type Reply } from './rule.js';
import type { Backend, Situation } from './situations.js';

/** One step of a situation, as it went. */
export interface Played {
  replies: Reply[];
  received: Report[];
  lie: Lie | undefined;
  /** What the program behind got of `received`. */
  leaked: Report[];
}

const sessionOptions: Record<Backend, SessionOptions> = {
  X11: {},
  Wayland: wayland.options,
  Xwayland: xwayland.options,
};

/** A scene at twice its size fits, and leaves the far corner free for the pointer. */
const screen = { width: 1280, height: 960 };
const patiently = { timeoutMs: 20_000 };

async function replyTo({ asked, wants, ...call }: Call, session: Session, timeoutMs: number): Promise<Reply> {
  try {
    const result = await call.run(session, { timeoutMs });
    const said = typeof result === 'string' ? result : ((result as { outcome?: string }).outcome ?? 'done');
    return { asked, wants, verdict: 'succeeded', said };
  } catch (error) {
    if (!(error instanceof ShotboxError) || error.code === 'internal' || error.code === 'session-lost') throw error;
    return { asked, wants, verdict: error.sent ? 'failed' : 'refused', said: error.message };
  }
}

/** What was asked, the reply, and what the programs received, with only the last text of a field. */
export function describePlayed({ replies, received }: Played): string {
  const count = (name: string) => received.filter((it) => it.event === 'input' && it.name === name).length;
  const strays = received.flatMap(({ event, value }) => (event === 'stray' ? [value] : [])).join('');
  const effects = received
    .filter(({ event }) => event !== 'input' && event !== 'stray')
    .filter((it, at, all) => it.event !== 'text' || all[at + 1]?.name !== it.name)
    .concat(strays ? { event: 'stray', name: 'window', value: strays } : [])
    .map(({ event, name, value }) => `${event} ${name} ${JSON.stringify(value) ?? ''}`.trim());
  return [
    ...replies.map(({ asked, verdict, said }) => `${asked.slice(0, 80)}: ${verdict}: ${said.split('\n')[0]}`),
    `received ${count('button')} button and ${count('key')} key presses: ${effects.join('; ') || 'no effect'}`,
  ].join('\n');
}

/** A session with one toolkit's program, which are kept from one situation to the next. */
export class Desk implements AsyncDisposable {
  readonly #toolkit: Toolkit;
  readonly #backend: Backend;
  #session: Session | undefined;
  #main: { program: HostileProgram; scale: number } | undefined;
  #second: HostileProgram | undefined;

  constructor(toolkit: Toolkit, backend: Backend) {
    this.#toolkit = toolkit;
    this.#backend = backend;
  }

  /** `briefMs` is the timeout of calls that may fail: time to try, but not to wait long for what will never be. */
  async play(situation: Situation, text: string, briefMs = 700): Promise<Played[]> {
    const session = (this.#session ??= await Session.start({ ...sessionOptions[this.#backend], a11y: true, screen }));
    try {
      const main = await this.#stage(session, situation);
      const undo = await situation.arrange?.(session);
      const timeoutMs = situation.possible ? patiently.timeoutMs : briefMs;
      const played = await this.#takeSteps(main, situation, text, (call) => replyTo(call, session, timeoutMs));
      await undo?.();
      return played;
    } catch (error) {
      await this[Symbol.asyncDispose]();
      throw error;
    }
  }

  async #takeSteps(
    main: HostileProgram,
    situation: Situation,
    text: string,
    make: (call: Call) => Promise<Reply>,
  ): Promise<Played[]> {
    const receivedByEach = () => Promise.all([main.received(), this.#second?.received() ?? []]);
    const played: Played[] = [];
    await receivedByEach();
    if (situation.blockedMs) await main.block(situation.blockedMs);
    for (const step of situation.steps(text)) {
      const replies = await Promise.all([step].flat().map(make));
      const [own, others] = await receivedByEach();
      const received = [...own, ...others];
      const lie = lieIn(replies, received);
      played.push({ replies, received, lie, leaked: situation.behind ? others : [] });
      if (lie || replies.some(({ verdict }) => verdict !== 'succeeded')) break;
    }
    return played;
  }

  async #stage(session: Session, situation: Situation): Promise<HostileProgram> {
    const { scene, readyAt, behind, inFront, scale = 1 } = situation;
    await this.#second?.show('none');
    const main = await this.#mainAt(session, scale);
    // An empty scene has no dialog or grab to keep the window from the front.
    await main.show('empty');
    if (behind) await this.#showSecond(session, behind);
    await session.focus(main.title, patiently);
    await session.mouse.move(screen.width - 1, screen.height - 1, patiently);
    await session.wait.node(await main.show(scene), patiently);
    if (readyAt) await session.wait.node(readyAt, patiently);
    if (inFront) await this.#showSecond(session, inFront);
    return main;
  }

  async #mainAt(session: Session, scale: number): Promise<HostileProgram> {
    if (this.#main?.program.alive && this.#main.scale === scale) return this.#main.program;
    await this.#main?.program.program.kill();
    this.#main = { program: await HostileProgram.start(session, this.#toolkit, { scale }), scale };
    return this.#main.program;
  }

  async #showSecond(session: Session, scene: string): Promise<void> {
    this.#second ??= await HostileProgram.start(session, 'gtk3', { title: 'Second' });
    await session.wait.node(await this.#second.show(scene), patiently);
  }

  /** The next situation starts afresh. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.#session?.stop();
    this.#session = this.#main = this.#second = undefined;
  }
}

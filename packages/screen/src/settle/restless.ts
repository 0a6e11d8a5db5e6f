// What a screen does by itself, such as a spinner's turning. It is no reaction, so an action does not wait for its end.
import { ChangeWatch, type Deadline } from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import { pause, type Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { RestlessPixels } from './restless-pixels.js';
import { Rhythm, type InputTimes } from './rhythm.js';

/** Past this many sources of events, those that have fallen silent are forgotten. */
const maxSources = 1024;

/** One action's share of the watch. */
export interface ActionWatch extends Disposable {
  /** Its input has all gone out. */
  sent(): void;
  /** It gave up waiting for rest, so there may be more to learn before the next. */
  gaveUp(): void;
}

/**
 * Between actions it only notes when repaints and events come, which costs next to nothing. Pixels and threads are
 * looked at just before an action, and only if that suggests an animation.
 */
export class Restless {
  readonly pixels: RestlessPixels;
  readonly #screen: Screen;
  readonly #events = new Map<string, Rhythm>();
  readonly #repaints = new Rhythm();
  /** Unset before the first action, and once an animation has gone on with no action for a while. */
  #stopHearingRepaints: (() => void) | undefined;
  #surveying: Promise<void> | undefined;
  /** The threads that an animation leaves no time to sleep. */
  #saturated: number[] = [];
  #gaveUp = false;
  #sending = 0;
  #settling = 0;
  #inputAtMs = -Infinity;

  constructor(screen: Screen) {
    this.#screen = screen;
    this.pixels = new RestlessPixels(screen);
    screen.a11y?.onEvent((source) => this.#heard(source));
  }

  /** Whether an action that will settle is under way, so that what is known was learned just before it. */
  get isCurrent(): boolean {
    return this.#settling > 0;
  }

  /** Call it before an action sends anything. Only one that `settles` is worth a look at the screen. */
  async begin(settles: boolean, deadline: Deadline): Promise<ActionWatch> {
    // A look cannot tell what another action is stirring up from what goes on by itself.
    if (settles && this.#sending === 0 && this.#settling === 0)
      this.#surveying ??= this.#survey(deadline).finally(() => (this.#surveying = undefined));
    // Calls keep their order. The survey fails only as its own call or the display does, which this call will notice.
    if (this.#surveying) await deadline.race(this.#surveying.catch(() => {}));
    if (settles && !this.isCurrent) this.#forgetSilentSources();
    let isSending = true;
    this.#sending++;
    if (settles) this.#settling++;
    const sent = (): void => {
      if (!isSending) return;
      isSending = false;
      this.#sending--;
      this.#inputAtMs = performance.now();
    };
    return {
      sent,
      gaveUp: () => (this.#gaveUp = true),
      [Symbol.dispose]: () => {
        sent();
        if (settles && --this.#settling === 0) this.pixels.dropFrame();
      },
    };
  }

  /** The sources of events that are ticking now. */
  tickingSources(): Set<string> {
    const nowMs = performance.now();
    return new Set([...this.#events].flatMap(([source, rhythm]) => (rhythm.isRestless(nowMs) ? source : [])));
  }

  /** Whether a program is at work on anything but drawing what was restless, between whose frames its threads sleep. */
  async isWorking(deadline: Deadline): Promise<boolean> {
    if (!this.isCurrent || !this.pixels.hasAreas) return this.#screen.isWorking();
    return (await this.#sleepless(fixedTiming.twoFramesMs, this.#saturated, deadline)).length > 0;
  }

  /** When an action's input last went out. Infinity while it still does. */
  get lastInputMs(): number {
    return this.#sending > 0 ? Infinity : this.#inputAtMs;
  }

  get #input(): InputTimes {
    return { lastMs: this.lastInputMs, isReacting: this.isCurrent };
  }

  #heard(source: string): void {
    const nowMs = performance.now();
    if (!this.#events.has(source)) {
      if (this.#events.size >= maxSources) this.#forgetSilentSources();
      this.#events.set(source, new Rhythm());
    }
    this.#events.get(source)!.beat(nowMs, this.#input);
  }

  /** What has stopped may be started again by the next action, which must then wait for it. */
  #forgetSilentSources(): void {
    const nowMs = performance.now();
    for (const [source, rhythm] of this.#events) if (!rhythm.isRestless(nowMs)) this.#events.delete(source);
  }

  #isAnimating(): boolean {
    return this.#repaints.isRestless(performance.now()) && this.#repaints.periodMs <= fixedTiming.slowestFrameMs;
  }

  #repainted(): void {
    this.#repaints.beat(performance.now(), this.#input);
    const isIdle = !this.isCurrent && !this.#surveying && performance.now() - this.#inputAtMs > fixedTiming.idleMs;
    if (!isIdle || !this.#isAnimating()) return;
    this.#stopHearingRepaints?.();
    this.#stopHearingRepaints = undefined;
  }

  async #survey(deadline: Deadline): Promise<void> {
    const { pixels } = this;
    const nowMs = performance.now();
    if (!this.#repaints.isRestless(nowMs)) this.#repaints.reset();
    const isTicking = this.#repaints.isRestless(nowMs) && !this.#isAnimating();
    pixels.ticks.periodMs = isTicking ? this.#repaints.periodMs : undefined;
    const mayAnimate = !this.#stopHearingRepaints || pixels.hasAreas || this.#gaveUp || this.#isAnimating();
    this.#stopHearingRepaints ??= this.#screen.display.damage.subscribe(() => this.#repainted());
    if (!mayAnimate) return;
    pixels.doubt();
    this.#saturated = [];
    // Like settling, it takes none of the call's own time.
    const { surveyMs } = this.#screen.timing;
    deadline.extend(surveyMs);
    await deadline
      .attempt(surveyMs, async (part) => {
        await this.#watchPixels(part);
        if (pixels.hasAreas) this.#saturated = await this.#sleepless(fixedTiming.saturatedMs, [], part);
      })
      .finally(() => pixels.forgetUnconfirmed());
    deadline.extend(performance.now() - nowMs - surveyMs);
    if (!pixels.hasAreas && !isTicking) this.#repaints.reset();
    this.#gaveUp = false;
  }

  /** Until each area that was known has changed again, and each that is new has changed twice. */
  async #watchPixels(deadline: Deadline): Promise<void> {
    const { pixels } = this;
    const { pixelPollMs, slowestFrameMs, transitionMs, glanceMs } = fixedTiming;
    const trustedFromMs = this.#inputAtMs + transitionMs;
    const frameMs = this.#isAnimating() ? this.#repaints.periodMs : 0;
    const leastMs = pixels.hasAreas && !this.#gaveUp ? 0 : Math.max(glanceMs, frameMs + pixelPollMs);
    using damage = new ChangeWatch(this.#screen.display.damage);
    await pixels.look(deadline, trustedFromMs);
    for (const startedMs = performance.now(); ;) {
      const leftMs = startedMs + (pixels.isConfirmed ? leastMs : 2 * slowestFrameMs) - performance.now();
      if (leftMs <= 0 || !(await deadline.race(damage.next(leftMs)))) break;
      await pixels.look(deadline, trustedFromMs);
      if (!pixels.isConfirmed || leastMs > 0) await pause(pixelPollMs / 3, deadline);
    }
    pixels.forgetUnconfirmed();
  }

  /** The threads that are not once found asleep in that time. */
  async #sleepless(forMs: number, except: number[], deadline: Deadline): Promise<number[]> {
    const untilMs = performance.now() + forMs;
    let threads = (await this.#screen.busyThreads()).filter((thread) => !except.includes(thread));
    while (threads.length > 0 && performance.now() < untilMs) {
      await pause(fixedTiming.threadPollMs, deadline);
      threads = await this.#screen.busyThreads(threads);
    }
    return threads;
  }
}

/** It learns from the first call on. */
export const restlessOf = perScreen((screen) => new Restless(screen));

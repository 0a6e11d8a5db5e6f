// Telling what goes on by itself from what input stirred up, by when it happens.
import { fixedTiming } from '../timing.js';

/** The input that a screen has had, by `performance.now`. */
export interface InputTimes {
  /** When an action last finished sending. Infinity while one is. */
  lastMs: number;
  /** Whether a program may still be busy with it, and miss or add beats for that reason. */
  isReacting: boolean;
}

/** So that two chance beats make no rhythm. */
const gapsKept = 3;

/** The times at which one thing happens, such as a repaint or one node's event. */
export class Rhythm {
  #lastMs = -Infinity;
  #gapsMs: number[] = [];
  #unprompted = false;

  /** The usual time between two beats. */
  get periodMs(): number {
    return this.#gapsMs.toSorted((a, b) => a - b)[this.#gapsMs.length >> 1] ?? Infinity;
  }

  beat(nowMs: number, input: InputTimes): void {
    const gapMs = nowMs - this.#lastMs;
    if (gapMs < fixedTiming.sameBeatMs) return;
    if (!this.#unprompted || !input.isReacting) {
      // What each of many quick clicks causes is regular too, so the beats must come with no input between them.
      const isUndisturbed = this.#lastMs >= input.lastMs;
      // A program stalls while its tree is read.
      const resumes = this.#unprompted && isUndisturbed && gapMs <= fixedTiming.slowestBeatMs;
      if (resumes || (this.#isOnTime(nowMs) && (this.#unprompted || isUndisturbed)))
        this.#gapsMs = [...this.#gapsMs.slice(1 - gapsKept), gapMs];
      else this.reset();
      this.#unprompted ||= this.#gapsMs.length === gapsKept && nowMs - input.lastMs >= fixedTiming.transitionMs;
    }
    this.#lastMs = nowMs;
  }

  /** Whether it has outlasted any reaction to input, and has not stopped. */
  isRestless(nowMs: number): boolean {
    return this.#unprompted && this.#isOnTime(nowMs);
  }

  reset(): void {
    this.#gapsMs = [];
    this.#unprompted = false;
  }

  #isOnTime(nowMs: number): boolean {
    return nowMs - this.#lastMs <= Math.min(fixedTiming.slowestBeatMs, 2 * this.periodMs + fixedTiming.lateBeatMs);
  }
}

import { Deadline, recycle, type Bitmap } from '@shotbox/core/internal';
import type { Finisher } from './finisher.js';
import type { FrameGrabber } from './frame-grabber.js';

/** A still screen is sent this often all the same. It is the most that a video loses when its recorder is killed. */
const repeatEveryMs = 200;

/** How long a stop waits for the source's last frame. */
const lastGrabMs = 1000;

/**
 * The running part of a recording. Time is cut into slots of one frame, by the wall clock, and each frame goes in the
 * slot in which it was taken. When the machine cannot keep up, slots are skipped and nothing queues.
 */
export class CaptureLoop {
  /** How many frames differed from the last. */
  changes = 1;
  readonly #grabber: FrameGrabber;
  readonly #finisher: Finisher;
  readonly #slotMs: number;
  readonly #startedMs = performance.now();
  #endedMs = Infinity;
  #slots: number;
  #frame: Bitmap;
  #sentSlot = 0;
  #sending: Promise<void> = Promise.resolve();

  /** `first` has been sent already, in slot 0. */
  constructor(grabber: FrameGrabber, finisher: Finisher, first: Bitmap, fps: number, maxMs: number) {
    this.#grabber = grabber;
    this.#finisher = finisher;
    this.#frame = first;
    this.#slotMs = 1000 / fps;
    this.#slots = Math.max(1, Math.round(maxMs / this.#slotMs));
  }

  get durationMs(): number {
    return Math.round(this.#slots * this.#slotMs);
  }

  /** Records until the time is up. Rejects when `deadline` ends or the source fails. */
  async run(deadline: Deadline): Promise<void> {
    // The end is when it was asked for, however long a busy machine then takes to act on it.
    deadline.signal.addEventListener('abort', () => (this.#endedMs = performance.now()));
    for (let slot = 1; ; slot++) {
      await deadline.sleep(Math.max(0, this.#startedMs + slot * this.#slotMs - performance.now()));
      slot = Math.max(slot, Math.floor((performance.now() - this.#startedMs) / this.#slotMs));
      if (slot >= this.#slots) return;
      const frame = await deadline.race(this.#grabber.grab());
      if (frame === this.#frame && (slot - this.#sentSlot) * this.#slotMs < repeatEveryMs) continue;
      await deadline.race(this.#sending);
      if (frame !== this.#frame) recycle(this.#frame.data);
      this.#send(frame, slot);
    }
  }

  /** Fills the last slot, which sets the video's length, and ends the finisher's input. */
  async close({ grabAgain }: { grabAgain: boolean }): Promise<void> {
    const elapsedMs = Math.min(this.#endedMs, performance.now()) - this.#startedMs;
    const fresh = grabAgain
      ? await new Deadline().attempt(lastGrabMs, () => this.#grabber.grab()).catch(() => {})
      : undefined;
    const last = fresh ?? this.#frame;
    const needed = this.#sentSlot + (last === this.#frame ? 1 : 2);
    this.#slots = Math.min(this.#slots, Math.max(needed, Math.round(elapsedMs / this.#slotMs)));
    if (this.#sentSlot < this.#slots - 1) this.#send(last, this.#slots - 1);
    this.#finisher.end();
  }

  #send(frame: Bitmap, slot: number): void {
    if (frame !== this.#frame) this.changes++;
    [this.#frame, this.#sentSlot] = [frame, slot];
    this.#sending = this.#finisher.write(frame.data, slot);
  }
}

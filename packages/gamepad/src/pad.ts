import { longestMs, Deadline, ShotboxError } from '@shotbox/core/internal';
import { buttonSettings, stickSettings, triggerSettings, type Setting } from './controls.js';
import { PadState, type Report } from './pad-state.js';

export interface HoldOptions {
  /** Lets go after this long, and resolves then. */
  holdMs?: number;
  /** Ends a hold early. */
  signal?: AbortSignal;
}

export interface PressOptions extends HoldOptions {
  /** `down` leaves the buttons down. `up` lets go of them, whatever holds them. */
  state?: 'down' | 'up';
}

// A game that looks at its pads once a frame must see a tap, and the gap between two, even at 25 frames a second.
const tapMs = 80;
const afterTapMs = 40;

/** One pad. Its calls may overlap: a control stays away from 0 for as long as any of them wants it to. */
export class Pad {
  readonly #state: PadState;

  /** @internal */
  constructor(report: Report) {
    this.#state = new PadState(report);
  }

  /** Taps the buttons together: `a b x y lb rb back start guide ls rs up down left right`. */
  async press(buttons: string | readonly string[], { state, holdMs, signal }: PressOptions = {}): Promise<void> {
    const settings = buttonSettings([buttons].flat());
    if (state && holdMs !== undefined) {
      throw new ShotboxError('bad-input', `a press is held for a time or left ${state}, not both`);
    }
    if (state === 'up') return this.#state.letGo(settings);
    if (settings.some((one) => settings.some((other) => one.control === other.control && one.value !== other.value))) {
      throw new ShotboxError('bad-input', 'opposite directions of the d-pad cannot be down together');
    }
    if (state === 'down') return this.#state.leave(settings);
    await this.#move(settings, { holdMs: holdMs ?? tapMs, signal });
    using deadline = new Deadline({ signal });
    await deadline.sleep(afterTapMs);
  }

  /** Tilts a stick: `x` and `y` from -1 to 1, with `y` down. It stays there, or after `holdMs` goes back. */
  async stick(side: string, x: number, y: number, options: HoldOptions = {}): Promise<void> {
    await this.#move(stickSettings(side, x, y), options);
  }

  /** Pulls a trigger, from 0 to 1. It stays there, or after `holdMs` goes back. */
  async trigger(side: string, amount: number, options: HoldOptions = {}): Promise<void> {
    await this.#move(triggerSettings(side, amount), options);
  }

  /** Lets go of everything, holds in progress too. */
  neutral(): void {
    this.#state.letGoOfAll();
  }

  async #move(settings: readonly Setting[], { holdMs, signal }: HoldOptions): Promise<void> {
    if (holdMs === undefined) return this.#state.leave(settings);
    if (!(holdMs >= 0 && holdMs <= longestMs)) throw new ShotboxError('bad-input', `${holdMs} ms is no time to hold`);
    using deadline = new Deadline({ signal });
    deadline.signal.throwIfAborted();
    using _held = this.#state.hold(settings);
    await deadline.sleep(holdMs);
  }
}

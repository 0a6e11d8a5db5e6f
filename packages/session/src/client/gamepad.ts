import type { CallOptions } from '@shotbox/core';
import type { Button, Side } from '@shotbox/gamepad';
import { ApiGroup, type OptionsOf, type RpcClient } from './rpc-client.js';

type Buttons = Button | readonly Button[];

/** One of a session's virtual Xbox 360 pads. */
export class Gamepad extends ApiGroup {
  readonly #pad: number;

  /** @internal */
  constructor(rpc: RpcClient, pad: number) {
    super(rpc);
    this.#pad = pad;
  }

  /** Taps the buttons together, or with `holdMs` holds them. */
  async press(buttons: Buttons, options?: OptionsOf<'pad press', 'buttons' | 'pad'>): Promise<void> {
    await this.rpc.call('pad press', { ...options, buttons: [buttons].flat(), pad: this.#pad });
  }

  /** Presses and leaves down, until `up` or `neutral`. */
  down(buttons: Buttons, options?: CallOptions): Promise<void> {
    return this.press(buttons, { ...options, state: 'down' });
  }

  /** Lets go of the buttons, even of one that is being held. */
  up(buttons: Buttons, options?: CallOptions): Promise<void> {
    return this.press(buttons, { ...options, state: 'up' });
  }

  /** `x` and `y` go from -1 to 1, with `y` down. The stick stays there, or after `holdMs` goes back. */
  async stick(
    side: Side,
    x: number,
    y: number,
    options?: OptionsOf<'pad stick', 'side' | 'x' | 'y' | 'pad'>,
  ): Promise<void> {
    await this.rpc.call('pad stick', { ...options, side, x, y, pad: this.#pad });
  }

  /** `value` goes from 0 to 1. The trigger stays there, or after `holdMs` goes back. */
  async trigger(
    side: Side,
    value: number,
    options?: OptionsOf<'pad trigger', 'side' | 'value' | 'pad'>,
  ): Promise<void> {
    await this.rpc.call('pad trigger', { ...options, side, value, pad: this.#pad });
  }

  /** Lets go of everything on this pad. */
  async neutral(options?: CallOptions): Promise<void> {
    await this.rpc.call('pad neutral', { ...options, pad: this.#pad });
  }
}

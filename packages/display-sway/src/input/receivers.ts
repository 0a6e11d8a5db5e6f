import type { Deadline } from '@shotbox/core/internal';
import type { Guest } from '@shotbox/display-x11/internal';
import type { Relay } from '../relay/relay.js';
import type { Connection } from '../wire/connection.js';

/** Finds out when input has been handled, by Wayland's programs and by those under Xwayland. */
export class Receivers {
  readonly #connection: Connection;
  readonly #relay: Relay;
  readonly #guest: Guest | undefined;

  constructor(connection: Connection, relay: Relay, guest: Guest | undefined) {
    this.#connection = connection;
    this.#relay = relay;
    this.#guest = guest;
  }

  /** Resolves when the display servers have acted on what was sent. That keeps Xwayland's queue short too. */
  async sent(what: 'Keys' | 'Buttons' | 'Motion'): Promise<void> {
    await this.#connection.sync();
    if (!this.#guest) return;
    await this.#connection.sync();
    await this.#guest.sync();
    await this.#guest.receivers[`sent${what}`]();
  }

  /** The Wayland program that has the keyboard. */
  focusedPid(): Promise<number | undefined> {
    return this.#relay.focusedPid();
  }

  async drain(deadline: Deadline): Promise<void> {
    await this.#relay.drain(deadline);
    await this.#guest?.receivers.drain(deadline);
  }
}

import type { Deadline, KeyGuard, KeyReceiver, Keys } from '@shotbox/core/internal';
import { strokeOf, type Stroke } from '@shotbox/input/internal';
import type { Guest } from '@shotbox/display-x11/internal';
import type { WaylandKeys } from './keys.js';

/**
 * An X program gets its keys from Xwayland itself. It may have changed the layout there, and only there can the keys be
 * kept from the other X programs.
 */
export class XwaylandKeys implements Keys {
  readonly #wayland: WaylandKeys;
  readonly #x: Guest['keyboard']['keys'];

  constructor(wayland: WaylandKeys, guest: Guest) {
    this.#wayland = wayland;
    this.#x = guest.keyboard.keys;
  }

  async receiver(): Promise<KeyReceiver | undefined> {
    return (await this.#wayland.receiver()) ?? this.#x.receiver();
  }

  async layout(): Promise<(keysym: number) => Stroke> {
    return (await this.#wayland.receiver()) ? strokeOf : this.#x.layout();
  }

  async set(keysym: number, down: boolean, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    if (down) return (await this.#route(deadline, guard)).set(keysym, true, deadline, guard);
    if (!this.#x.down.includes(keysym)) return this.#wayland.set(keysym, false, deadline);
    await this.#x.set(keysym, false, deadline);
    await this.#wayland.releasedElsewhere(keysym);
  }

  async type(text: string, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    await (await this.#route(deadline, guard)).type(text, deadline, guard);
  }

  /** Tells sway of the modifiers that went down in Xwayland, before input that may go to a Wayland program. */
  shareModifiers(): void {
    this.#wayland.heldElsewhere(this.#x.down);
  }

  async #route(deadline: Deadline, guard: KeyGuard | undefined): Promise<Keys> {
    for (;;) {
      const native = await deadline.race(this.#wayland.receiver());
      const receiver = native ?? (guard && (await deadline.race(this.#x.receiver())));
      if (guard && receiver?.pid !== guard.pid) await guard.diverted({ keysLost: false });
      else if (!native) return this.#x;
      else break;
    }
    this.shareModifiers();
    return this.#wayland;
  }
}

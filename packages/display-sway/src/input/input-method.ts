// On Wayland, Chromium cuts a key's character to 16 bits, so no key can give it an emoji. An input method can.
import { existsSync, readlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Deadline, KeyGuard } from '@shotbox/core/internal';
import type { Connection, Remote } from '../wire/connection.js';
import type { Receivers } from './receivers.js';

/** A message holds 4,096 bytes, and each of these characters takes four. */
export const wideRun = /([\u{10000}-\u{10ffff}]{1,512})/u;

/** Every program that is built on Chromium, Electron's too, has this file beside it. */
export function isChromium(pid: number): boolean {
  try {
    return existsSync(join(dirname(readlinkSync(`/proc/${pid}/exe`)), 'resources.pak'));
  } catch {
    return false;
  }
}

/** It exists only while it is needed, since toolkits behave differently when there is one. */
export class InputMethod implements Disposable {
  readonly #method: Remote<'zwp_input_method_v2'>;
  readonly #receivers: Receivers;
  #active = false;
  #states = 0;

  constructor(connection: Connection, seat: Remote<'wl_seat'>, receivers: Receivers) {
    this.#receivers = receivers;
    const manager = connection.bind('zwp_input_method_manager_v2');
    this.#method = connection.create('zwp_input_method_v2', {
      activate: () => (this.#active = true),
      deactivate: () => (this.#active = false),
      done: () => this.#states++,
    });
    manager.send('get_input_method', seat.id, this.#method.id);
    manager.send('destroy');
  }

  /** Puts text where the caret is. False when no field is taking text. */
  async commit(text: string, deadline: Deadline, guard: KeyGuard | undefined): Promise<boolean> {
    await this.#receivers.drain(deadline);
    if (!this.#active) return false;
    await this.#receivers.deliver(deadline, guard, () => {
      this.#method.send('commit_string', text);
      this.#method.send('commit', this.#states);
      guard?.sent(Array.from(text).length);
    });
    await this.#receivers.drain(deadline);
    return true;
  }

  [Symbol.dispose](): void {
    this.#method.send('destroy');
  }
}

import { checkLimit, limits, type Clipboard, type Deadline } from '@shotbox/core/internal';
import type { Receivers } from '../input/receivers.js';
import { describeProgram, pidOf } from '../windows/program.js';
import type { Connection } from '../wire/connection.js';
import { none } from '../wire/protocol.js';
import { ClipboardOwner } from './owner.js';
import { ClipboardReader } from './reader.js';

/** How long a busy program is given to notice new text. The text is there whether it does or not. */
const noticeMs = 1000;

export class X11Clipboard implements Clipboard {
  readonly #x: Connection;
  readonly #receivers: Receivers;
  readonly #own: ClipboardOwner;

  constructor(x: Connection, receivers: Receivers) {
    this.#x = x;
    this.#receivers = receivers;
    this.#own = new ClipboardOwner(x);
  }

  async get(deadline: Deadline): Promise<string> {
    const x = this.#x;
    const owner = await deadline.race(x.ask('GetSelectionOwner', x.atoms.CLIPBOARD));
    if (owner === none) return '';
    if (owner === this.#own.window) return this.#own.text;
    const notYet = describeProgram(await deadline.race(pidOf(x, owner)), 'did not hand over the clipboard');
    using reader = new ClipboardReader(x, owner, notYet, deadline);
    return await reader.read();
  }

  async set(text: string, deadline: Deadline): Promise<void> {
    checkLimit('the text', Buffer.byteLength(text), limits.clipboardBytes, 'bytes');
    await deadline.race(this.#own.offer(text));
    // GTK 4 pastes nothing until it has asked the new owner what it offers.
    await deadline.attempt(noticeMs, (part) => this.#receivers.drain(part));
  }
}

import { unsupported, type Keys, type Deadline } from '@shotbox/core/internal';
import { keysymName, modifierOf, type Modifier } from '@shotbox/input/internal';
import type { Emulator } from '../emulator/emulator.js';
import type { Link } from '../link/link.js';
import type { Feed } from './feed.js';
import { keyCode } from './key-codes.js';

/** As on an X server. */
const [repeatAfterMs, repeatEveryMs] = [500, 40];

/** A terminal tells a program only of presses, each with the modifiers that were down. */
export class TerminalKeys implements Keys, Disposable {
  readonly #emulator: Emulator;
  readonly #link: Link;
  readonly #feed: Feed;
  readonly #down = new Set<number>();
  #repeating: { keysym: number; timer: NodeJS.Timeout } | undefined;

  constructor(emulator: Emulator, link: Link, feed: Feed) {
    this.#emulator = emulator;
    this.#link = link;
    this.#feed = feed;
  }

  get modifiers(): ReadonlySet<Modifier> {
    return new Set([...this.#down].flatMap((keysym) => modifierOf(keysym) ?? []));
  }

  async set(keysym: number, down: boolean, deadline: Deadline): Promise<void> {
    if (!down) {
      this.#down.delete(keysym);
      if (this.#repeating?.keysym === keysym) this.#stopRepeating();
      return;
    }
    this.#down.add(keysym);
    if (modifierOf(keysym)) return;
    if (this.#isPaste(keysym)) return this.#feed.paste(this.#emulator.clipboard, deadline);
    await this.#feed.send(() => this.codeOf(keysym), deadline);
    this.#repeat(keysym, repeatAfterMs);
  }

  type(text: string, deadline: Deadline): Promise<void> {
    return this.#feed.send(() => text.replaceAll('\n', '\r'), deadline);
  }

  /** What the key sends now, with the modifiers that are down. */
  codeOf(keysym: number): string {
    const { modifiers } = this;
    const { applicationCursorKeysMode: applicationCursor, applicationKeypadMode } = this.#emulator.modes;
    const tmux = this.#link.term === 'tmux-256color';
    const code = keyCode(keysym, modifiers, { applicationCursor, applicationKeypad: applicationKeypadMode, tmux });
    if (code !== undefined) return code;
    throw unsupported('terminal', `send ${[...modifiers, keysymName(keysym)].join('+')}: that key has no code`);
  }

  [Symbol.dispose](): void {
    this.#down.clear();
    this.#stopRepeating();
  }

  /** Ctrl+Shift+V and Shift+Insert belong to the terminal, here as in a desktop's. */
  #isPaste(keysym: number): boolean {
    const chord = [...[...this.modifiers].sort(), keysymName(keysym)].join('+');
    return chord === 'control+shift+v' || chord === 'shift+Insert';
  }

  #repeat(keysym: number, afterMs: number): void {
    if (!this.#down.has(keysym)) return;
    this.#stopRepeating();
    const again = (): void => {
      const isCurrent = (): boolean => this.#repeating?.timer === timer;
      // A repeat that fails has no caller to tell: the program has gone, and so it just ends.
      this.#feed
        .send(() => (isCurrent() ? this.codeOf(keysym) : ''))
        .then(
          () => isCurrent() && this.#repeat(keysym, repeatEveryMs),
          () => {},
        );
    };
    const timer = setTimeout(again, afterMs);
    this.#repeating = { keysym, timer };
  }

  #stopRepeating(): void {
    clearTimeout(this.#repeating?.timer);
    this.#repeating = undefined;
  }
}

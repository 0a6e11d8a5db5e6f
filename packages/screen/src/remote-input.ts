// A person's keys and pointer, as a browser reports them.
import { Deadline, type Point } from '@shotbox/core/internal';
import { isOnLayout, keysymName, keysymOf, parseChord, strokeOf } from '@shotbox/input/internal';
import { perScreen } from './per-screen.js';
import type { Screen } from './screen.js';

export type RemoteEvent =
  /** `key` is a character, or a key's name. */
  | { type: 'key'; key: string; down: boolean; modifiers: string[] }
  | { type: 'text'; text: string }
  | ({ type: 'move' } & Point)
  | ({ type: 'button'; button: number; down: boolean; modifiers: string[] } & Point)
  | ({ type: 'wheel'; dx: number; dy: number } & Point);

const modifierNames = ['shift', 'ctrl', 'alt', 'super'];

function isKey(name: string): boolean {
  try {
    return parseChord(name).length > 0;
  } catch {
    return false;
  }
}

class RemoteInput {
  readonly #screen: Screen;
  readonly #keys = new Set<string>();
  readonly #buttons = new Set<number>();

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  async pass(event: RemoteEvent, deadline: Deadline): Promise<void> {
    const { keyboard, mouse, display } = this.#screen;
    if (event.type === 'text') return this.#holdOnly([], deadline).then(() => keyboard.type(event.text, {}, deadline));
    if (event.type === 'key') return this.#key(event, deadline);
    const clamp = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
    const at = { x: clamp(event.x, display.size.width), y: clamp(event.y, display.size.height) };
    if (event.type === 'move') return mouse.move(at, deadline);
    if (event.type === 'wheel') return mouse.scroll(at, event, deadline);
    await this.#holdOnly(event.modifiers, deadline);
    this.#buttons[event.down ? 'add' : 'delete'](event.button);
    await mouse.click(at, { button: event.button, state: event.down ? 'down' : 'up' }, deadline);
  }

  async letGo(): Promise<void> {
    using deadline = new Deadline({ timeoutMs: 5000 });
    for (const key of [...this.#keys].reverse()) await this.#set(key, false, deadline);
    const at = await this.#screen.display.pointer.position();
    for (const button of this.#buttons) await this.#screen.mouse.click(at, { button, state: 'up' }, deadline);
    this.#buttons.clear();
  }

  /** The person's layout need not be ours, so a character says for itself whether it needs Shift. */
  async #key({ key, down, modifiers }: RemoteEvent & { type: 'key' }, deadline: Deadline): Promise<void> {
    if ([...key].length > 1) {
      await this.#holdOnly(modifiers, deadline);
      // A browser has names, such as Dead and Unidentified, for what is no key.
      if (isKey(key) && !/^(Shift|Control|Alt|Meta|AltGraph|CapsLock)$/.test(key)) await this.#set(key, down, deadline);
      return;
    }
    const keysym = keysymOf(key);
    if (!isOnLayout(keysym)) return down ? this.pass({ type: 'text', text: key }, deadline) : undefined;
    const { base, shift } = strokeOf(keysym);
    if (down)
      await this.#holdOnly([...modifiers.filter((name) => name !== 'shift'), ...(shift ? ['shift'] : [])], deadline);
    await this.#set(keysymName(base), down, deadline);
  }

  async #holdOnly(modifiers: readonly string[], deadline: Deadline): Promise<void> {
    for (const name of modifierNames) await this.#set(name, modifiers.includes(name), deadline);
  }

  async #set(key: string, down: boolean, deadline: Deadline): Promise<void> {
    if (down === this.#keys.has(key)) return;
    this.#keys[down ? 'add' : 'delete'](key);
    await this.#screen.keyboard.press([key], { state: down ? 'down' : 'up' }, deadline);
  }
}

export const remoteInputOf = perScreen((screen) => new RemoteInput(screen));

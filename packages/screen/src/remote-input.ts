// A person's keys and pointer, as a browser reports them.
import { Deadline, ShotboxError, type Point } from '@shotbox/core/internal';
import { isOnLayout, keysymName, keysymOf, parseChord, strokeOf } from '@shotbox/input/internal';
import type { Screen } from './screen.js';

export type RemoteEvent =
  /** `key` is a character, or a key's name. */
  | { type: 'key'; key: string; down: boolean; modifiers: string[] }
  | { type: 'text'; text: string }
  /** The page has lost the keyboard, and will not hear of what comes up. */
  | { type: 'release' }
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

/** One spell of a person's control. Disposing of it lets go of all that they hold, and it takes no more. */
export class RemoteInput implements AsyncDisposable {
  readonly #screen: Screen;
  readonly #keys = new Set<string>();
  readonly #buttons = new Set<number>();
  readonly #handedBack = new AbortController();
  #passing: Promise<unknown> = Promise.resolve();

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** Passes them on, after any that came before. One that fails stops no other, which may be a release. */
  pass(events: readonly RemoteEvent[], deadline: Deadline): Promise<void> {
    deadline.endWith(this.#handedBack.signal);
    const passing = this.#passing.then(async () => {
      const failures: unknown[] = [];
      for (const event of events) {
        deadline.signal.throwIfAborted();
        await this.#pass(event, deadline).catch((error: unknown) => failures.push(error));
      }
      if (failures.length > 0) throw failures[0];
    });
    this.#passing = passing.catch(() => {});
    return passing;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#handedBack.abort(new ShotboxError('forbidden', 'control has been handed back'));
    // A press that is under way must land before it can be undone.
    await this.#passing;
    await this.#letGo();
  }

  async #pass(event: RemoteEvent, deadline: Deadline): Promise<void> {
    const { keyboard, mouse, display } = this.#screen;
    if (event.type === 'text') return this.#holdOnly([], deadline).then(() => keyboard.type(event.text, {}, deadline));
    if (event.type === 'release') return this.#letGo();
    if (event.type === 'key') return this.#key(event, deadline);
    const clamp = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
    const at = { x: clamp(event.x, display.size.width), y: clamp(event.y, display.size.height) };
    if (event.type === 'move') return mouse.move(at, deadline);
    if (event.type === 'wheel') return mouse.scroll(at, event, deadline);
    await this.#holdOnly(event.modifiers, deadline);
    if (event.down) this.#buttons.add(event.button);
    await mouse.click(at, { button: event.button, state: event.down ? 'down' : 'up' }, deadline);
    if (!event.down) this.#buttons.delete(event.button);
  }

  /** Buttons first, so that a drag drops with the modifiers that it had. Each is tried, whatever came of the last. */
  async #letGo(): Promise<void> {
    const { mouse, display, timing } = this.#screen;
    using deadline = new Deadline({ timeoutMs: 5000 * timing.slow });
    const release = async (button: number): Promise<void> =>
      mouse.click(await deadline.race(display.pointer.position()), { button, state: 'up' }, deadline);
    for (const button of this.#buttons) await release(button).catch(() => mouse.releaseAll().catch(() => {}));
    this.#buttons.clear();
    for (const key of [...this.#keys].reverse()) await this.#set(key, false, deadline).catch(() => {});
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
    if (!isOnLayout(keysym)) return down ? this.#pass({ type: 'text', text: key }, deadline) : undefined;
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

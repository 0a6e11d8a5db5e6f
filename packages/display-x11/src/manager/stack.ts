import type { Connection } from '../wire/connection.js';
import { writeNumbers } from '../wire/properties.js';
import { none, pointerRoot, stackMode } from '../wire/protocol.js';
import type { ManagedWindow } from './managed-window.js';

/** The managed windows: which is in front of which, and which has the keyboard. */
export class Stack {
  readonly #x: Connection;
  /** Oldest first. */
  readonly #windows = new Map<number, ManagedWindow>();
  #backToFront: ManagedWindow[] = [];
  /** Those that have had the keyboard, the latest last. */
  #focusOrder: ManagedWindow[] = [];

  constructor(x: Connection) {
    this.#x = x;
    this.#publish();
  }

  get(id: number | undefined): ManagedWindow | undefined {
    return this.#windows.get(id ?? none);
  }

  add(window: ManagedWindow): void {
    this.#windows.set(window.id, window);
    this.raise(window);
  }

  /** If it had the keyboard, that goes back to its parent, or else to the window that had it before. */
  remove(window: ManagedWindow): void {
    const wasFocused = this.#focusOrder.at(-1) === window;
    this.#windows.delete(window.id);
    this.#backToFront = this.#backToFront.filter((other) => other !== window);
    this.#focusOrder = this.#focusOrder.filter((other) => other !== window);
    const parent = this.get(window.properties.parentId);
    const next = parent ? this.#modalOver(parent) : this.#focusOrder.at(-1);
    if (!wasFocused) return this.#publish();
    if (next) return this.focus(next);
    this.#x.send('SetInputFocus', pointerRoot, pointerRoot);
    this.#publish();
  }

  raise(window: ManagedWindow): void {
    this.#backToFront = [...this.#backToFront.filter((other) => other !== window), window];
    this.#x.send('ConfigureWindow', window.id, { stackMode: stackMode.above });
    this.#publish();
  }

  lower(window: ManagedWindow): void {
    this.#backToFront = [window, ...this.#backToFront.filter((other) => other !== window)];
    this.#x.send('ConfigureWindow', window.id, { stackMode: stackMode.below });
    this.#publish();
  }

  raiseWithDialogs(window: ManagedWindow): void {
    for (const member of this.#family(window)) this.raise(member);
  }

  /** What a click does. Its dialogs stay in front of it, and a modal one keeps the keyboard. */
  activate(window: ManagedWindow): void {
    this.raiseWithDialogs(window);
    const target = this.#modalOver(window);
    if (target.properties.focusing !== 'never') this.focus(target);
  }

  focus(window: ManagedWindow): void {
    window.giveKeyboard();
    this.noteFocus(window);
  }

  /** Also for a program that takes the keyboard by itself. */
  noteFocus(window: ManagedWindow): void {
    this.#focusOrder = [...this.#focusOrder.filter((other) => other !== window), window];
    this.#publish();
  }

  /** It, then its dialogs and theirs. Programs can name each other as parents, in a ring. */
  #family(window: ManagedWindow): ManagedWindow[] {
    const family = new Set([window]);
    for (const { id } of family) {
      for (const other of this.#backToFront) if (other.properties.parentId === id) family.add(other);
    }
    return [...family];
  }

  #modalOver(window: ManagedWindow): ManagedWindow {
    return this.#family(window).findLast((member) => member.isModal) ?? window;
  }

  #publish(): void {
    const x = this.#x;
    const focused = this.#focusOrder.at(-1);
    const stacking = this.#backToFront.map(({ id }) => id);
    writeNumbers(x, x.root, '_NET_CLIENT_LIST', 'WINDOW', [...this.#windows.keys()]);
    writeNumbers(x, x.root, '_NET_CLIENT_LIST_STACKING', 'WINDOW', stacking);
    writeNumbers(x, x.root, '_NET_ACTIVE_WINDOW', 'WINDOW', [focused?.id ?? none]);
    for (const window of this.#backToFront) window.awaitClick(window !== focused);
  }
}

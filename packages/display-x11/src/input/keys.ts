import { ShotboxError, type Keys, type Deadline } from '@shotbox/core/internal';
import { isOnLayout, keysyms, strokeOf, Turns, typingBatches } from '@shotbox/input/internal';
import type { Connection } from '../wire/connection.js';
import { fakeEvent, none } from '../wire/protocol.js';
import type { Keymap, SpareKey } from './keymap.js';
import type { Receivers } from './receivers.js';

/** Past this many characters we wait for the program, so that a cancelled call leaves it little to work through. */
const maxBurstLength = 4096;
const coreKeyboard = 0x100;
const capsLock = 0x2;

export class X11Keys implements Keys {
  readonly #x: Connection;
  readonly #keymap: Keymap;
  readonly #receivers: Receivers;
  /** The keycodes that are down, by keysym. */
  readonly #down = new Map<number, number>();
  /** Whoever changes the keymap takes a turn. Pressing and releasing the layout's own keys need none. */
  readonly #turns = new Turns();

  constructor(x: Connection, keymap: Keymap, receivers: Receivers) {
    this.#x = x;
    this.#keymap = keymap;
    this.#receivers = receivers;
    // The first fake key makes the server announce a new keyboard, which is best over before any program listens.
    this.#tap(keymap.keycodeOf(keysyms.Shift_L)!, false);
  }

  async set(keysym: number, down: boolean, deadline: Deadline): Promise<void> {
    const keycode = this.#down.get(keysym) ?? this.#keymap.keycodeOf(keysym);
    if (keycode !== undefined) return this.#work(keysym, keycode, down);
    if (!down) return;
    using _turn = await this.#turns.take(deadline);
    await this.#work(keysym, await this.#lend(keysym, deadline), true);
  }

  async type(text: string, deadline: Deadline): Promise<void> {
    using _turn = await this.#turns.take(deadline);
    for (let typed = 0; typed < text.length;) {
      if (typed > 0 || this.#hasIdleSpareKeys()) await this.#receivers.drain(deadline);
      const { keyMask } = await deadline.race(this.#x.ask('QueryPointer', this.#x.root));
      if (keyMask & capsLock) this.#setCapsLock(false);
      try {
        typed += this.#sendBurst(text.slice(typed, typed + maxBurstLength));
      } finally {
        if (keyMask & capsLock) this.#setCapsLock(true);
      }
      await deadline.race(this.#receivers.sentKeys());
    }
    if (!this.#hasIdleSpareKeys()) return;
    await this.#receivers.drain(deadline);
    this.#keymap.setSpareKeys(this.#heldSpareKeys());
    await deadline.race(this.#x.sync());
  }

  async #work(keysym: number, keycode: number, down: boolean): Promise<void> {
    if (down) this.#down.set(keysym, keycode);
    else this.#down.delete(keysym);
    this.#send(keycode, down);
    await this.#receivers.sentKeys();
  }

  /** The mapping lasts until text is next typed, or until the spare keys run out. */
  async #lend(keysym: number, deadline: Deadline): Promise<number> {
    let spareKeys = new Map(this.#keymap.spareKeys);
    for (const [keycode, spareKey] of spareKeys) if (spareKey.every((lent) => lent === keysym)) return keycode;
    if (this.#freeKeycodes(spareKeys).length === 0) {
      await this.#receivers.drain(deadline);
      spareKeys = this.#heldSpareKeys();
    }
    const [keycode] = this.#freeKeycodes(spareKeys);
    if (keycode === undefined) throw new ShotboxError('limit', 'every spare key is held down: let go of some first');
    this.#keymap.setSpareKeys(spareKeys.set(keycode, [keysym, keysym]));
    return keycode;
  }

  /** Sends as much of the text as one keymap can type, and returns how much that was. */
  #sendBurst(text: string): number {
    const shiftHeld = this.#down.has(keysyms.Shift_L) || this.#down.has(keysyms.Shift_R);
    const spareKeys = this.#heldSpareKeys();
    const free = this.#freeKeycodes(spareKeys);
    // Pressing a key that is held would let it go, so its character needs a spare key too.
    const hasKey = (keysym: number): boolean => isOnLayout(keysym) && !this.#down.has(strokeOf(keysym).base);
    // While Shift is held, a key can give only one of its two levels.
    const levels = shiftHeld ? 1 : 2;
    const [batch] = typingBatches(text.replace(/[\ud800-\udbff]$/u, ''), free.length * levels, hasKey);
    const { keysyms: burst, borrowed } = batch!;

    const places = new Map<number, [keycode: number, shift: boolean]>();
    for (const [index, keysym] of borrowed.entries()) {
      const keycode = free[index % free.length]!;
      const shift = index >= free.length;
      spareKeys.set(keycode, [shift ? spareKeys.get(keycode)![0] : keysym, keysym]);
      places.set(keysym, [keycode, shift]);
    }
    if (borrowed.length > 0) this.#keymap.setSpareKeys(spareKeys);
    for (const keysym of burst) {
      const { base, shift } = strokeOf(keysym);
      const [keycode, shifted] = places.get(keysym) ?? [this.#keymap.keycodeOf(base)!, shift];
      this.#tap(keycode, shifted && !shiftHeld);
    }
    return Array.from(text).slice(0, burst.length).join('').length;
  }

  #heldSpareKeys(): Map<number, SpareKey> {
    const held = new Set(this.#down.values());
    return new Map([...this.#keymap.spareKeys].filter(([keycode]) => held.has(keycode)));
  }

  #hasIdleSpareKeys(): boolean {
    return this.#keymap.spareKeys.size > this.#heldSpareKeys().size;
  }

  #freeKeycodes(spareKeys: ReadonlyMap<number, SpareKey>): number[] {
    return this.#keymap.spare.filter((keycode) => !spareKeys.has(keycode));
  }

  #setCapsLock(on: boolean): void {
    this.#x.send('xkb.LatchLockState', coreKeyboard, capsLock, on ? capsLock : 0, 0, 0, 0, 0, 0, 0);
  }

  #tap(keycode: number, withShift: boolean): void {
    const keycodes = withShift ? [this.#keymap.keycodeOf(keysyms.Shift_L)!, keycode] : [keycode];
    for (const key of keycodes) this.#send(key, true);
    for (const key of keycodes.reverse()) this.#send(key, false);
  }

  #send(keycode: number, down: boolean): void {
    this.#x.send('xtest.FakeInput', down ? fakeEvent.keyPress : fakeEvent.keyRelease, keycode, 0, none, 0, 0);
  }
}

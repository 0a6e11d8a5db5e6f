import { ShotboxError, type Deadline, type KeyGuard, type KeyReceiver, type Keys } from '@shotbox/core/internal';
import {
  characterOf,
  keysymOf,
  keysyms,
  modifierOf,
  shiftedOf,
  Turns,
  typingBatches,
  type Stroke,
} from '@shotbox/input/internal';
import type { Connection } from '../wire/connection.js';
import { coreKeyboard, fakeEvent, none } from '../wire/protocol.js';
import type { Fence } from './fence.js';
import { Keymap, usKeycodeOf, type Levels, type Place } from './keymap.js';
import type { Receivers } from './receivers.js';
import { SpareKeys } from './spare-keys.js';

/** Past this many characters we wait for the program, so that a call that is stopped leaves it little to work through. */
const maxBurstLength = 512;

function sendKey(x: Connection, keycode: number, down: boolean): void {
  x.send('xtest.FakeInput', down ? fakeEvent.keyPress : fakeEvent.keyRelease, keycode, 0, none, 0, 0);
}

function setLocks(x: Connection, locks: number, on: boolean): void {
  x.send('xkb.LatchLockState', coreKeyboard, locks, on ? locks : 0, 0, 0, 0, 0, 0, 0);
}

export class X11Keys implements Keys {
  readonly #x: Connection;
  readonly #fence: Fence;
  readonly #receivers: Receivers;
  /** The keycodes that are down, by keysym. */
  readonly #down = new Map<number, number>();
  readonly #spare = new SpareKeys();
  /** Whoever may change the keymap takes a turn. Pressing and releasing the layout's own keys need none. */
  readonly #lending = new Turns();
  readonly #sending = new Turns();

  constructor(x: Connection, fence: Fence, receivers: Receivers) {
    this.#x = x;
    this.#fence = fence;
    this.#receivers = receivers;
  }

  /** The keysyms of the keys that are down. */
  get down(): number[] {
    return [...this.#down.keys()];
  }

  receiver(): Promise<KeyReceiver | undefined> {
    return this.#fence.receiver();
  }

  async layout(): Promise<(keysym: number) => Stroke> {
    const keymap = await Keymap.read(this.#x);
    return (keysym) => keymap.strokeOf(keysym);
  }

  async set(keysym: number, down: boolean, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    const held = this.#down.get(keysym);
    if (!down) {
      if (held === undefined) return;
      this.#down.delete(keysym);
      sendKey(this.#x, held, false);
      return this.#receivers.sentKeys();
    }
    const press = (keycodeIn: (keymap: Keymap) => number | undefined): Promise<boolean> =>
      this.#deliver(deadline, guard, (keymap) => {
        const keycode = keycodeIn(keymap);
        if (keycode === undefined) return false;
        this.#down.set(keysym, keycode);
        sendKey(keymap.x, keycode, true);
        return true;
      });
    if (await press((keymap) => held ?? keymap.keycodeOf(keysym))) return;
    using _turn = await this.#lending.take(deadline);
    while (!(await press((keymap) => this.#lend(keysym, keymap)))) await this.#takeBack(deadline);
  }

  async type(text: string, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    using _turn = await this.#lending.take(deadline);
    const characters = Array.from(text);
    let borrowed = false;
    for (let typed = 0; typed < characters.length;) {
      const burst = characters.slice(typed, typed + maxBurstLength);
      const sent = await this.#deliver(deadline, guard, (keymap) => {
        const count = this.#sendBurst(burst, keymap);
        borrowed ||= burst.some((character) => !keymap.placeOf(keysymOf(character)));
        guard?.sent(count ?? 0);
        return count;
      });
      typed += sent ?? 0;
      // Chromium hears of a new keymap on another connection than of keys, and drops a key that comes first.
      if (sent === undefined) await this.#receivers.drain(deadline);
      else if (typed < characters.length) await this.#takeBack(deadline);
    }
    if (borrowed) await this.#restore(deadline);
  }

  /** Runs `send` at a moment when its keys can reach the guard's program alone, and waits for the server. */
  async #deliver<T>(deadline: Deadline, guard: KeyGuard | undefined, send: (keymap: Keymap) => T): Promise<T> {
    const attempt = async (): Promise<{ result: T; pid: number | undefined; caught: boolean } | undefined> => {
      using _turn = await this.#sending.take(deadline);
      using frozen = guard && (await this.#fence.freeze());
      const x = frozen?.x ?? this.#x;
      const [keymap, { pid, focus }] = await Promise.all([Keymap.read(x), this.#fence.holder(x)]);
      if (guard && pid !== guard.pid) return undefined;
      using fence = guard && (await this.#fence.raise(x, focus));
      deadline.signal.throwIfAborted();
      this.#spare.check(keymap);
      const result = send(keymap);
      await x.sync();
      return { result, pid, caught: fence?.caught ?? false };
    };
    for (;;) {
      const done = await deadline.race(attempt());
      if (done) await deadline.race(this.#receivers.sentKeys(done.pid));
      if (done && !done.caught) return done.result;
      await guard!.diverted({ keysLost: done !== undefined });
    }
  }

  /** Waits until programs have read their keys, after which the spare ones can be lent again. */
  async #takeBack(deadline: Deadline): Promise<void> {
    await this.#receivers.drain(deadline);
    this.#spare.lent.clear();
  }

  /** Where it is only a guess that the keys were read, the spare ones stay as they are until they run out. */
  async #restore(deadline: Deadline): Promise<void> {
    if (!(await this.#receivers.drain(deadline))) return;
    const keymap = await deadline.race(Keymap.read(this.#x));
    this.#spare.check(keymap);
    this.#spare.restore(keymap, this.#held);
    await deadline.race(this.#x.sync());
  }

  get #held(): Set<number> {
    return new Set(this.#down.values());
  }

  /** Undefined when the spare keys must be taken back first. */
  #lend(keysym: number, keymap: Keymap): number | undefined {
    const levels: Levels = [keysym, /[a-z]/.test(characterOf(keysym) ?? '') ? shiftedOf(keysym)! : keysym];
    // Chromium knows a shortcut's letter by its key, and other toolkits by what that key types.
    const isShortcut = this.down.some((held) => (modifierOf(held) ?? 'shift') !== 'shift');
    const usual = isShortcut && keymap.isGroupKnown ? usKeycodeOf(keysym) : undefined;
    if (usual !== undefined && !this.#held.has(usual)) {
      this.#spare.lend(keymap, new Map([[usual, levels]]));
      return usual;
    }
    for (const [keycode, [plain, shifted]] of this.#spare.lent)
      if (plain === keysym && shifted === levels[1]) return keycode;
    const [keycode] = this.#spare.free(this.#held);
    if (keycode !== undefined) this.#spare.lend(keymap, new Map([[keycode, levels]]));
    else if (this.#spare.lent.size === 0)
      throw new ShotboxError('limit', 'every spare key is held down: let go of some first');
    return keycode;
  }

  /** Sends as many of the characters as there are keys for, and returns how many that was. Or it only lends keys. */
  #sendBurst(characters: string[], keymap: Keymap): number | undefined {
    const { x, shiftHeld, locks } = keymap;
    const shiftKey = keymap.keycodeOf(keysyms.Shift_L) ?? keymap.keycodeOf(keysyms.Shift_R);
    const held = this.#held;
    const lent = new Map<number, Place>();
    for (const [keycode, [plain, shifted]] of this.#spare.lent) {
      if (held.has(keycode)) continue;
      lent.set(shifted, [keycode, true]);
      if (!shiftHeld) lent.set(plain, [keycode, false]);
    }
    // Pressing a key that is held would let it go, so its character needs a spare key too.
    const placeOf = (keysym: number): Place | undefined =>
      [keymap.placeOf(keysym), lent.get(keysym)].find((place) => place && !held.has(place[0]));

    const free = this.#spare.free(this.#held);
    if (free.length > 0 || this.#spare.lent.size === 0) {
      // While Shift is held, a key can give only one of its two levels.
      const capacity = free.length * (shiftHeld ? 1 : 2);
      const [batch] = typingBatches(characters.join(''), capacity, (keysym) => placeOf(keysym) !== undefined);
      const keys = new Map<number, Levels>();
      for (const [index, keysym] of batch!.borrowed.entries()) {
        const keycode = free[index % free.length]!;
        keys.set(keycode, [keys.get(keycode)?.[0] ?? keysym, keysym]);
      }
      this.#spare.lend(keymap, keys);
      if (keys.size > 0) return undefined;
    }

    let count = 0;
    if (locks) setLocks(x, locks, false);
    for (const character of characters) {
      const [keycode, shift] = placeOf(keysymOf(character)) ?? [];
      if (keycode === undefined) break;
      const keycodes = shift && !shiftHeld ? [shiftKey!, keycode] : [keycode];
      for (const key of keycodes) sendKey(x, key, true);
      for (const key of keycodes.reverse()) sendKey(x, key, false);
      count++;
    }
    if (locks) setLocks(x, locks, true);
    return count;
  }
}

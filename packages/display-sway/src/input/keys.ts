import { writeSync } from 'node:fs';
import { ShotboxError, type Deadline, type KeyGuard, type KeyReceiver, type Keys } from '@shotbox/core/internal';
import { isOnLayout, keysymOf, keysyms, modifierOf, strokeOf, Turns, typingBatches } from '@shotbox/input/internal';
import { timestamp, type Connection, type Remote } from '../wire/connection.js';
import { memoryFile } from '../wire/libc.js';
import { InputMethod, isChromium, wideRun } from './input-method.js';
import { keyCodes, keymapText, modifierBits, spareCodes, type SpareKey } from './keymap.js';
import type { Receivers } from './receivers.js';

/** Sway disconnects a client whose socket fills, and this many characters take a fraction of one. */
const burstLength = 128;

/** After this many we wait for the program, so that a cancelled call leaves it little to work through. */
const maxUnhandled = 512;

const xkbFormat = 1;
const lockBits = new Map<number, number>([
  [keysyms.Caps_Lock, modifierBits.capsLock],
  [keysyms.Num_Lock, modifierBits.numLock],
]);

/** A virtual keyboard. Sway leaves it to work out its own modifiers. */
export class WaylandKeys implements Keys {
  readonly #connection: Connection;
  readonly #seat: Remote<'wl_seat'>;
  readonly #receivers: Receivers;
  readonly #keyboard: Remote<'zwp_virtual_keyboard_v1'>;
  /** The codes that are down, by keysym. */
  readonly #down = new Map<number, number>();
  /** Whoever changes the keymap takes a turn. */
  readonly #turns = new Turns();
  #spareKeys = new Map<number, SpareKey>();
  #locked = 0;
  /** The modifiers that are down in Xwayland. */
  #elsewhere: readonly number[] = [];

  constructor(connection: Connection, seat: Remote<'wl_seat'>, receivers: Receivers) {
    this.#connection = connection;
    this.#seat = seat;
    this.#receivers = receivers;
    const manager = connection.bind('zwp_virtual_keyboard_manager_v1');
    this.#keyboard = connection.create('zwp_virtual_keyboard_v1');
    manager.send('create_virtual_keyboard', seat.id, this.#keyboard.id);
    this.#setSpareKeys(this.#spareKeys);
  }

  receiver(): Promise<KeyReceiver | undefined> {
    return this.#receivers.receiver();
  }

  async set(keysym: number, down: boolean, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    const work = (code: number): Promise<void> =>
      this.#receivers.deliver(deadline, guard, () => this.#work(keysym, code, down));
    const code = this.#down.get(keysym) ?? (down ? keyCodes.get(keysym) : undefined);
    if (code !== undefined) return work(code);
    if (!down) return;
    using _turn = await this.#turns.take(deadline);
    await work(await this.#lend(keysym, deadline));
  }

  async type(text: string, deadline: Deadline, guard?: KeyGuard): Promise<void> {
    using _turn = await this.#turns.take(deadline);
    const pieces = text.split(wideRun);
    const receiver = pieces.length > 1 ? await deadline.race(this.receiver()) : undefined;
    if (!receiver || !isChromium(receiver.pid)) return await this.#typeWithKeys(text, deadline, guard);
    using method = new InputMethod(this.#connection, this.#seat, this.#receivers);
    for (const piece of pieces) {
      if (wideRun.test(piece) && (await method.commit(piece, deadline, guard))) continue;
      await this.#typeWithKeys(piece, deadline, guard);
    }
  }

  /** Turns on the modifiers of keys that are down on another keyboard. */
  heldElsewhere(keys: readonly number[]): void {
    const before = this.#depressed;
    this.#elsewhere = keys;
    if (this.#depressed !== before) this.#sendModifiers();
  }

  /** Follows a key that was let go on another keyboard, which may have been a modifier or a lock. */
  async releasedElsewhere(keysym: number): Promise<void> {
    if (!lockBits.has(keysym) && !this.#elsewhere.includes(keysym)) return;
    this.#locked ^= lockBits.get(keysym) ?? 0;
    this.#elsewhere = this.#elsewhere.filter((other) => other !== keysym);
    this.#sendModifiers();
    await this.#receivers.sent('Keys');
  }

  async #typeWithKeys(text: string, deadline: Deadline, guard: KeyGuard | undefined): Promise<void> {
    const characters = Array.from(text);
    for (let typed = 0, unhandled = 0; typed < characters.length;) {
      const burst = characters.slice(typed, typed + burstLength).map(keysymOf);
      const tap = (): number => {
        const count = this.#tapWhileMapped(burst);
        guard?.sent(count);
        return count;
      };
      let count = unhandled < maxUnhandled ? await this.#receivers.deliver(deadline, guard, tap) : 0;
      if (count === 0) {
        // Toolkits look a key up again as they handle it, so the keymap must stay until then.
        await this.#receivers.drain(deadline);
        unhandled = 0;
        this.#lendFor(characters.slice(typed, typed + maxUnhandled).join(''));
        count = await this.#receivers.deliver(deadline, guard, tap);
      }
      [typed, unhandled] = [typed + count, unhandled + count];
    }
  }

  #work(keysym: number, code: number, down: boolean): void {
    if (down) this.#down.set(keysym, code);
    else this.#down.delete(keysym);
    if (down) this.#locked ^= lockBits.get(keysym) ?? 0;
    this.#sendKey(code, down);
    if (modifierOf(keysym) || lockBits.has(keysym)) this.#sendModifiers();
  }

  get #depressed(): number {
    const modifiers = [...this.#down.keys(), ...this.#elsewhere].map(modifierOf);
    return modifiers.reduce((mask, modifier) => mask | (modifier ? modifierBits[modifier] : 0), 0);
  }

  /** Types from the start for as long as there are keys to do it with, and returns how many that was. */
  #tapWhileMapped(burst: number[]): number {
    const depressed = this.#depressed;
    const shiftHeld = (depressed & modifierBits.shift) !== 0;
    const lent = new Map<number, [code: number, shift: boolean]>();
    for (const [code, [plain, shifted]] of this.#idleSpareKeys()) {
      lent.set(shifted, [code, true]);
      if (!shiftHeld) lent.set(plain, [code, false]);
    }

    const locked = this.#locked & ~modifierBits.capsLock;
    if (locked !== this.#locked) this.#sendModifiers(depressed, locked);
    let count = 0;
    for (const keysym of burst) {
      const { base, shift } = strokeOf(keysym);
      const [code, shifted] = (this.#hasKey(keysym) ? [keyCodes.get(base), shift] : lent.get(keysym)) ?? [];
      if (code === undefined) break;
      const setShift = (down: boolean): void => {
        if (!shifted || shiftHeld) return;
        this.#sendKey(keyCodes.get(keysyms.Shift_L)!, down);
        this.#sendModifiers(depressed | (down ? modifierBits.shift : 0), locked);
      };
      setShift(true);
      this.#sendKey(code, true);
      this.#sendKey(code, false);
      setShift(false);
      count++;
    }
    if (locked !== this.#locked) this.#sendModifiers();
    return count;
  }

  /** Pressing a key that is held would let it go, so its character needs a spare key too. */
  #hasKey(keysym: number): boolean {
    return isOnLayout(keysym) && !this.#down.has(strokeOf(keysym).base);
  }

  /** Maps the spare keys to as much of the text as they can type. */
  #lendFor(text: string): void {
    const free = this.#freeCodes();
    // While Shift is held, a key can give only one of its two levels.
    const levels = this.#depressed & modifierBits.shift ? 1 : 2;
    const [batch] = typingBatches(text, free.length * levels, (keysym) => this.#hasKey(keysym));
    if (!batch?.borrowed.length) return;
    const spareKeys = new Map(this.#spareKeys);
    for (const [index, keysym] of batch.borrowed.entries()) {
      const code = free[index % free.length]!;
      spareKeys.set(code, [index < free.length ? keysym : spareKeys.get(code)![0], keysym]);
    }
    this.#setSpareKeys(spareKeys);
  }

  async #lend(keysym: number, deadline: Deadline): Promise<number> {
    const [lent] = this.#idleSpareKeys().find(([, spareKey]) => spareKey.every((level) => level === keysym)) ?? [];
    if (lent !== undefined) return lent;
    const unused = (): number | undefined => this.#freeCodes().find((code) => !this.#spareKeys.has(code));
    if (unused() === undefined) {
      await this.#receivers.drain(deadline);
      for (const [code] of this.#idleSpareKeys()) this.#spareKeys.delete(code);
    }
    const code = unused();
    if (code === undefined) throw new ShotboxError('limit', 'every spare key is held down: let go of some first');
    this.#setSpareKeys(new Map(this.#spareKeys).set(code, [keysym, keysym]));
    return code;
  }

  #freeCodes(): number[] {
    const held = new Set(this.#down.values());
    return spareCodes.filter((code) => !held.has(code));
  }

  #idleSpareKeys(): [number, SpareKey][] {
    const free = this.#freeCodes();
    return [...this.#spareKeys].filter(([code]) => free.includes(code));
  }

  #setSpareKeys(spareKeys: Map<number, SpareKey>): void {
    this.#spareKeys = spareKeys;
    const fd = memoryFile();
    const size = writeSync(fd, `${keymapText(spareKeys)}\0`);
    this.#connection.giveFd(fd);
    this.#keyboard.send('keymap', xkbFormat, size);
    // Programs forget the modifiers with the old keymap, and sway passes on only a change.
    this.#sendModifiers(0, 0);
    this.#sendModifiers();
  }

  #sendKey(code: number, down: boolean): void {
    this.#keyboard.send('key', timestamp(), code, Number(down));
  }

  #sendModifiers(depressed = this.#depressed, locked = this.#locked): void {
    const [latched, group] = [0, 0];
    this.#keyboard.send('modifiers', depressed, latched, locked, group);
  }
}

import { firstSpare, keycodeEnd, type Keymap, type Levels } from './keymap.js';

/** Not the last: GTK 3 leaves it out of its search for shortcuts, and under Xwayland it has one level. */
const spareKeycodes = Array.from({ length: keycodeEnd - 1 - firstSpare }, (_, index) => firstSpare + index);

/** What tells layouts apart: the keys beside the letters, which are never lent. */
function layoutOf(keymap: Keymap): string {
  return [34, 35, 47, 48, 59, 60].map((keycode) => [...new Set(keymap.rowOf(keycode))].filter(Boolean)).join(' ');
}

/**
 * The keys that are remapped to what the layout lacks. Programs read the keymap when they come to a key event, not when
 * it is sent, so no key may change while a program has an event of it unread.
 */
export class SpareKeys {
  /** Those that may have such events. */
  readonly lent = new Map<number, Levels>();
  /** Those that are remapped, with the layout's own row for each. */
  readonly #changed = new Map<number, { levels: Levels; own: number[]; layout: string }>();

  free(held: ReadonlySet<number>): number[] {
    return spareKeycodes.filter((keycode) => !held.has(keycode) && !this.lent.has(keycode));
  }

  /** Forgets those that a new layout has replaced. */
  check(keymap: Keymap): void {
    for (const [keycode, { levels, layout }] of this.#changed) {
      // A new layout may have the very letter that was lent on one of its own keys.
      if (keymap.rowOf(keycode)[0] === levels[0] && (keycode >= firstSpare || layout === layoutOf(keymap))) continue;
      this.#changed.delete(keycode);
      this.lent.delete(keycode);
    }
  }

  lend(keymap: Keymap, keys: ReadonlyMap<number, Levels>): void {
    for (const [keycode, levels] of keys) {
      if (keycode >= firstSpare) this.lent.set(keycode, levels);
      this.#changed.set(keycode, {
        levels,
        own: this.#changed.get(keycode)?.own ?? keymap.rowOf(keycode),
        layout: layoutOf(keymap),
      });
    }
    this.#write(keymap, keys);
  }

  /** Gives back to the layout all that are not held. */
  restore(keymap: Keymap, held: ReadonlySet<number>): void {
    const idle = [...this.#changed].filter(([keycode]) => !held.has(keycode));
    for (const [keycode] of idle) this.#changed.delete(keycode);
    this.lent.clear();
    const rows = idle.map(([keycode, { own }]) => [keycode, own] as const);
    this.#write(keymap, new Map(rows.filter(([keycode]) => keycode >= firstSpare)));
    // Writing the rows between them would lose what the core protocol cannot say of the layout's own keys.
    for (const row of rows.filter(([keycode]) => keycode < firstSpare)) this.#write(keymap, new Map([row]));
  }

  /** In one request, since each makes every program read the keymap again. */
  #write(keymap: Keymap, rows: ReadonlyMap<number, readonly number[]>): void {
    if (rows.size === 0) return;
    const [first, last] = [Math.min(...rows.keys()), Math.max(...rows.keys())];
    const keysyms = Array.from({ length: last - first + 1 }, (_, index) => first + index).flatMap((keycode) =>
      keymap.rowOf(keycode).map((now, level) => (rows.has(keycode) ? (rows.get(keycode)![level] ?? 0) : now)),
    );
    keymap.x.send('ChangeKeyboardMapping', first, keymap.rowOf(first).length, keysyms);
  }
}

import type { CallOptions } from '@shotbox/core';
import { ApiGroup, type ActionResult, type ObserveOptions, type OptionsOf } from './rpc-client.js';

export class Keyboard extends ApiGroup {
  /** Presses a chord, such as `ctrl+a`, or several in turn. With `holdMs` or `state`, they go down together. */
  press(chords: string | readonly string[], options?: OptionsOf<'key', 'chords'>): Promise<ActionResult> {
    return this.rpc.act('key', { ...options, chords: [chords].flat() });
  }

  /** Presses and leaves down, until `up`. */
  down(chords: string | readonly string[], options?: CallOptions & ObserveOptions): Promise<ActionResult> {
    return this.press(chords, { ...options, state: 'down' });
  }

  up(chords: string | readonly string[], options?: CallOptions & ObserveOptions): Promise<ActionResult> {
    return this.press(chords, { ...options, state: 'up' });
  }

  /** Types any Unicode, and returns when the program has taken it all. */
  type(text: string, options?: OptionsOf<'type', 'text' | 'file'>): Promise<ActionResult> {
    return this.rpc.act('type', { ...options, text });
  }
}

/** Points are on the screen, or with `window`, from that window's top left corner. */
export class Mouse extends ApiGroup {
  click(x: number, y: number, options?: OptionsOf<'click', 'x' | 'y'>): Promise<ActionResult> {
    return this.rpc.act('click', { ...options, x, y });
  }

  dblclick(
    x: number,
    y: number,
    options?: OptionsOf<'click', 'x' | 'y' | 'clickCount' | 'double'>,
  ): Promise<ActionResult> {
    return this.click(x, y, { ...options, clickCount: 2 });
  }

  /** Relative motion, which also reaches a game that has locked the pointer. */
  moveBy(dx: number, dy: number, options?: OptionsOf<'move', 'x' | 'y' | 'by' | 'window'>): Promise<ActionResult> {
    return this.rpc.act('move', { ...options, x: dx, y: dy, by: true });
  }

  move(x: number, y: number, options?: OptionsOf<'move', 'x' | 'y' | 'by'>): Promise<ActionResult> {
    return this.rpc.act('move', { ...options, x, y });
  }

  drag(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    options?: OptionsOf<'drag', 'x1' | 'y1' | 'x2' | 'y2'>,
  ): Promise<ActionResult> {
    return this.rpc.act('drag', { ...options, x1, y1, x2, y2 });
  }

  /** Turns the wheel by `dy` clicks, and by the option `dx`. Positive is down and right. With `until`, again and again. */
  scroll(x: number, y: number, dy: number, options?: OptionsOf<'scroll', 'x' | 'y' | 'dy'>): Promise<ActionResult> {
    return this.rpc.act('scroll', { ...options, x, y, dy });
  }

  /** Moves to the bottom right corner, and waits for what was hovered to repaint. */
  async park(options?: OptionsOf<'park'>): Promise<void> {
    await this.rpc.call('park', { ...options });
  }
}

export class Clipboard extends ApiGroup {
  async get(options?: CallOptions): Promise<string> {
    return (await this.rpc.call('clipboard get', { ...options })).text;
  }

  set(text: string, options?: CallOptions & ObserveOptions): Promise<ActionResult> {
    return this.rpc.act('clipboard set', { ...options, text, literal: true });
  }
}

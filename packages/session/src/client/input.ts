import type { CallOptions } from '@shotbox/core';
import { ApiGroup, type OptionsOf } from './rpc-client.js';

export class Keyboard extends ApiGroup {
  /** Presses a chord, such as `ctrl+a`, or several in turn. With `holdMs` or `state`, they go down together. */
  async press(chords: string | readonly string[], options?: OptionsOf<'key', 'chords'>): Promise<void> {
    await this.rpc.call('key', { ...options, chords: [chords].flat() });
  }

  /** Presses and leaves down, until `up`. */
  down(chords: string | readonly string[], options?: CallOptions): Promise<void> {
    return this.press(chords, { ...options, state: 'down' });
  }

  up(chords: string | readonly string[], options?: CallOptions): Promise<void> {
    return this.press(chords, { ...options, state: 'up' });
  }

  /** Types any Unicode, and returns when the program has taken it all. */
  async type(text: string, options?: OptionsOf<'type', 'text' | 'file'>): Promise<void> {
    await this.rpc.call('type', { ...options, text });
  }
}

/** Points are on the screen, or with `window`, from that window's top left corner. */
export class Mouse extends ApiGroup {
  async click(x: number, y: number, options?: OptionsOf<'click', 'x' | 'y'>): Promise<void> {
    await this.rpc.call('click', { ...options, x, y });
  }

  async move(x: number, y: number, options?: OptionsOf<'move', 'x' | 'y'>): Promise<void> {
    await this.rpc.call('move', { ...options, x, y });
  }

  async drag(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    options?: OptionsOf<'drag', 'x1' | 'y1' | 'x2' | 'y2'>,
  ): Promise<void> {
    await this.rpc.call('drag', { ...options, x1, y1, x2, y2 });
  }

  /** Turns the wheel by `dy` clicks, and by the option `dx`. Positive is down and right. */
  async scroll(x: number, y: number, dy: number, options?: OptionsOf<'scroll', 'x' | 'y' | 'dy'>): Promise<void> {
    await this.rpc.call('scroll', { ...options, x, y, dy });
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

  async set(text: string, options?: CallOptions): Promise<void> {
    await this.rpc.call('clipboard set', { ...options, text, literal: true });
  }
}

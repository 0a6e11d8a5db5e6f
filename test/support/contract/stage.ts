import { Deadline, until, type Display, type DisplayWindow, type Frame } from '@shotbox/core/internal';
import type { Point, Size } from '@shotbox/core';
import { Keyboard, Mouse } from '@shotbox/input/internal';
import { Seal } from '@shotbox/seal';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { openProbe, type Probe, type ProbeOptions } from '../probe.js';

/** Starts a back end in the seal, and puts the seal's programs on it. */
export type StartDisplay = (seal: Seal, size: Size, deadline: Deadline) => Promise<Display>;

export const screenSize = { width: 1024, height: 768 };

/** A deadline that only a fault would reach. */
export function patience() {
  return new Deadline({ timeoutMs: 100_000 });
}

/** A display in a seal of its own, with what it takes to drive it. */
export class Stage implements AsyncDisposable {
  readonly seal: Seal;
  readonly display: Display;
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;

  static async open(start: StartDisplay, size = screenSize) {
    const seal = await Seal.create();
    try {
      return new Stage(seal, await start(seal, size, patience()));
    } catch (error) {
      await seal.close();
      throw error;
    }
  }

  private constructor(seal: Seal, display: Display) {
    this.seal = seal;
    this.display = display;
    this.keyboard = new Keyboard(display.keys);
    this.mouse = new Mouse(display.pointer, (deadline) => display.drain(deadline));
  }

  /** Wakes only on the back end's own events, so every use tests those too. */
  async windowsWhere(isSo: (windows: DisplayWindow[]) => unknown) {
    using deadline = patience();
    return await until(deadline, this.display.windows.changes, async () => {
      const windows = await this.display.windows.list();
      return isSo(windows) ? { found: windows } : { notYet: `the windows stayed ${JSON.stringify(windows)}` };
    });
  }

  async window(title: string, isSo: (window: DisplayWindow) => unknown = () => true) {
    const matches = (window: DisplayWindow) => window.title === title && isSo(window);
    return (await this.windowsWhere((windows) => windows.some(matches))).find(matches)!;
  }

  async gone(title: string) {
    await this.windowsWhere((windows) => windows.every((window) => window.title !== title));
  }

  /** A probe whose window is shown and has the keyboard. */
  async probe(options?: ProbeOptions) {
    const probe = await openProbe(this.seal, options);
    await this.window(probe.title, ({ focused }) => focused);
    await this.drain();
    return probe;
  }

  /** A point inside a probe's window, on the screen. */
  async pointIn({ title }: { title: string }, { x, y }: Point) {
    const window = await this.window(title);
    return { x: window.x + x, y: window.y + y };
  }

  async focus(probe: Probe) {
    await this.display.windows.focus((await this.window(probe.title)).id);
    await this.drain();
  }

  async press(...chords: string[]) {
    await this.keyboard.press(chords, {}, patience());
    await this.drain();
  }

  async type(text: string) {
    await this.keyboard.type(text, {}, patience());
    await this.drain();
  }

  drain() {
    return this.display.drain(patience());
  }

  async [Symbol.asyncDispose]() {
    await this.seal.endPrograms();
    await this.display[Symbol.asyncDispose]();
    await this.seal.close();
  }
}

/** One stage for the tests of the enclosing `describe`. */
export function sharedStage(start: StartDisplay): () => Stage {
  let stage: Stage;
  beforeAll(async () => void (stage = await Stage.open(start)));
  afterAll(() => stage?.[Symbol.asyncDispose]());
  return () => stage;
}

/** The colour that a frame shows at a point of the screen. */
export function colourAt({ bitmap, bounds }: Frame, { x, y }: Point) {
  const offset = ((y - bounds.y) * bitmap.width + x - bounds.x) * 4;
  return `#${Buffer.from(bitmap.data.subarray(offset, offset + 3)).toString('hex')}`;
}

/** One GTK 3 probe for the tests of the enclosing `describe`. Each finds it focused, empty and with nothing held. */
export function sharedProbe(stage: () => Stage): () => Probe {
  let probe: Probe;
  beforeAll(async () => void (probe = await stage().probe()));
  beforeEach(async () => {
    await stage().keyboard.releaseAll();
    await stage().mouse.releaseAll();
    await stage().focus(probe);
    await probe.reset((key) => stage().press(key));
  });
  afterAll(() => probe?.[Symbol.asyncDispose]());
  return () => probe;
}

/** A new GTK 3 probe for each test of the enclosing `describe`, for tests that change what `sharedProbe` cannot put back. */
export function freshProbe(stage: () => Stage): () => Probe {
  let probe: Probe;
  beforeEach(async () => {
    probe = await stage().probe();
    return async () => {
      await probe[Symbol.asyncDispose]();
      await stage().gone(probe.title);
    };
  });
  return () => probe;
}

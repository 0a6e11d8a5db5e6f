import { until, type CallOptions } from './deadline.js';
import type { Display, DisplayWindow, KeyGuard } from './display.js';
import { Pattern } from './pattern.js';
import { quote } from './text.js';
import { withDeadline } from './with-deadline.js';

/** A display that can be used without a session. Calls that take `CallOptions` time out after 30 seconds by default. */
export interface StandaloneDisplay extends Display {
  readonly keys: {
    /** Presses or releases the key with this unshifted X keysym. Shift is a key like any other. */
    set(keysym: number, down: boolean, options?: CallOptions): Promise<void>;
    /** Types any Unicode, with `\n` as Return and `\t` as Tab. */
    type(text: string, options?: CallOptions): Promise<void>;
  };
  /** Resolves when the programs have handled the input sent so far. Their painting may follow. */
  drain(options?: CallOptions): Promise<void>;
  /** Waits for a window whose title matches, literally or as a regular expression. With no title, for any window. */
  waitForWindow(title?: string, options?: CallOptions): Promise<DisplayWindow>;
  /** Stops the display server. */
  close(): Promise<void>;
}

/** `display` must be a plain object, since its members are copied. */
export function standaloneDisplay(display: Display): StandaloneDisplay {
  const { keys, windows } = display;

  function waitForWindow(title?: string, options?: CallOptions): Promise<DisplayWindow> {
    return withDeadline(options, (deadline) => {
      const pattern = title === undefined ? undefined : new Pattern(title);
      deadline.endWith(display.lost);
      return until<DisplayWindow>(deadline, windows.changes, async () => {
        const open = await windows.list();
        const [found] = pattern ? pattern.select(open, (window) => window.title) : open;
        if (found) return { found };
        const headline = pattern ? `no window matched ${pattern.toString()}` : 'no window opened';
        return { notYet: [headline, ...open.map((window) => `open: ${quote(window.title)}`)].join('\n') };
      });
    });
  }

  return {
    ...display,
    keys: {
      set: (keysym: number, down: boolean, options?: CallOptions, guard?: KeyGuard) =>
        withDeadline(options, (deadline) => keys.set(keysym, down, deadline, guard)),
      type: (text: string, options?: CallOptions, guard?: KeyGuard) =>
        withDeadline(options, (deadline) => keys.type(text, deadline, guard)),
      ...{ receiver: keys.receiver?.bind(keys), layout: keys.layout?.bind(keys) },
    },
    drain: (options) => withDeadline(options, (deadline) => display.drain(deadline)),
    waitForWindow,
    close: async () => display[Symbol.asyncDispose](),
  };
}

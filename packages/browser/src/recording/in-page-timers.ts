// Runs in the page. Playwright sends a function as its source, so it may use nothing from outside itself.

export type TimedWindow = Window & { shotboxUntilTimer?: () => number };

export function seedRandom(seed: number): void {
  // Mulberry32.
  let state = seed;
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Goes around the timers of Playwright's clock, which does not tell when the next is due. */
export function followTimers(): void {
  if ('shotboxUntilTimer' in window) return;
  const own: Window = window;
  const dueAt = new Map<number, number>();

  const follow = (
    start: (fire: (...args: unknown[]) => void) => number,
    handler: unknown,
    ms: number,
    repeats = false,
  ) => {
    const id = start((...args) => {
      if (repeats) dueAt.set(id, performance.now() + ms);
      else dueAt.delete(id);
      // Whether styles were worked out between two timers decides whether a transition starts, so they always are.
      document.getAnimations();
      try {
        if (typeof handler === 'function') Reflect.apply(handler, window, args);
        else Reflect.apply(Reflect.get(window, 'eval'), window, [String(handler)]);
      } catch (error) {
        // The clock would throw it at the recording instead.
        reportError(error);
      }
    });
    dueAt.set(id, performance.now() + ms);
    return id;
  };

  for (const name of ['setTimeout', 'setInterval'] as const) {
    const start = own[name].bind(own);
    own[name] = (handler, delay, ...args: unknown[]) => {
      // The clock takes a delay of 0 as 0 or 1, depending on what it is doing at that moment.
      const ms = Math.max(1, Number(delay) | 0);
      return follow((fire) => start(fire, ms, ...args), handler, ms, name === 'setInterval');
    };
  }
  const requestFrame = own.requestAnimationFrame.bind(own);
  own.requestAnimationFrame = (callback) => follow(requestFrame, callback, 16 - (performance.now() % 16));
  for (const name of ['clearTimeout', 'clearInterval', 'cancelAnimationFrame'] as const) {
    const clear = own[name].bind(own);
    own[name] = (id = 0) => {
      dueAt.delete(id);
      clear(id);
    };
  }
  own.requestIdleCallback = (callback) => own.setTimeout(callback, 16, { didTimeout: false, timeRemaining: () => 0 });
  own.cancelIdleCallback = (id) => own.clearTimeout(id);

  const untilTimer = (): number => [...dueAt.values()].reduce((a, b) => Math.min(a, b), Infinity) - performance.now();
  Object.defineProperty(window, 'shotboxUntilTimer', { value: untilTimer });
}

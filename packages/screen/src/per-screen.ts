import type { Screen } from './screen.js';

/** State that a screen has once it is asked for, and that goes when the screen does. */
export function perScreen<T>(make: (screen: Screen) => T): (screen: Screen) => T {
  const made = new WeakMap<Screen, T>();
  return (screen) => {
    if (!made.has(screen)) made.set(screen, make(screen));
    return made.get(screen)!;
  };
}

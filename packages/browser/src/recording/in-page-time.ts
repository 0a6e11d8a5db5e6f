// Runs in the page. Playwright sends a function as its source, so it may use nothing from outside itself.

export type SteppedWindow = Window & { shotboxAdvance?: (ms: number) => void };

/** Seeds `Math.random`, and adds the function that moves every animation on while their timeline stands still. */
export function prepareForSteps(seed: number): void {
  // Mulberry32.
  let state = seed;
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  if ('shotboxAdvance' in window) return;

  // A document lists no animation of a shadow tree, and a closed tree is only seen as it is made.
  const closedRoots = new WeakMap<Element, ShadowRoot>();
  const attachShadow = Reflect.get(Element.prototype, 'attachShadow');
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    return root;
  };

  const advance = (ms: number): void => {
    const roots: (Document | ShadowRoot)[] = [document];
    for (const root of roots) {
      for (const element of root.querySelectorAll('*')) {
        const shadow = element.shadowRoot ?? closedRoots.get(element);
        if (shadow) roots.push(shadow);
        if (element instanceof SVGSVGElement && !element.ownerSVGElement && !element.animationsPaused()) {
          element.setCurrentTime(Math.round(element.getCurrentTime() * 1000 + ms) / 1000);
        }
      }
    }
    for (const animation of roots.flatMap((root) => root.getAnimations())) {
      const { currentTime, playbackRate, playState } = animation;
      // One that follows scrolling has a percentage for its time.
      if (playState !== 'running' || typeof currentTime !== 'number') continue;
      // Rounded, because Chromium stores it as the difference from a time that is not the same in each run.
      animation.currentTime = Math.round((currentTime + ms * playbackRate) * 100) / 100;
    }
  };
  Object.defineProperty(window, 'shotboxAdvance', { value: advance });
}

/**
 * Resolves after the browser's next real rendering step, which is when animation events and observers are delivered.
 * `requestAnimationFrame` belongs to the stopped clock, but a new observer's first report comes at the same step.
 */
export function nextRendering(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      resolve();
    });
    observer.observe(document.documentElement);
  });
}

// Runs in the page. Playwright sends a function as its source, so it may use nothing from outside itself.

export interface PageAnimations {
  /** Notes what is running now. */
  mark(): void;
  /** Moves on what was running at the mark. What has started since stays at its beginning. */
  advance(ms: number): void;
  /** Resolves once the browser has delivered the events and observations that come with drawing. */
  rendered(): Promise<void>;
}

export type AnimatedWindow = Window & { shotboxAnimations?: PageAnimations };

/** Lets animations be moved by hand while their timeline stands still. */
export function followAnimations(): void {
  if ('shotboxAnimations' in window) return;

  // A document lists no animation of a shadow tree, and a closed tree is only seen as it is made.
  const closedRoots = new WeakMap<Element, ShadowRoot>();
  const attachShadow = Reflect.get(Element.prototype, 'attachShadow');
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    return root;
  };

  const survey = (): { animations: Animation[]; drawings: SVGSVGElement[] } => {
    const roots: (Document | ShadowRoot)[] = [document];
    const drawings = new Set<SVGSVGElement>();
    for (const root of roots) {
      for (const element of root.querySelectorAll('*')) {
        const shadow = element.shadowRoot ?? closedRoots.get(element);
        if (shadow) roots.push(shadow);
        if (element instanceof SVGAnimationElement && element.ownerSVGElement) drawings.add(element.ownerSVGElement);
      }
    }
    return {
      animations: roots.flatMap((root) => root.getAnimations()).filter(({ playState }) => playState === 'running'),
      drawings: [...drawings].filter((drawing) => !drawing.animationsPaused()),
    };
  };

  // `requestAnimationFrame` belongs to the stopped clock, but a new observer's first report comes at the same step.
  const nextRendering = (): Promise<void> =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver(() => {
        observer.disconnect();
        resolve();
      });
      observer.observe(document.documentElement);
    });

  let moves: ((ms: number) => void)[] = [];
  const animations: PageAnimations = {
    mark() {
      const running = survey();
      moves = running.animations.map((animation) => {
        const { currentTime, playbackRate } = animation;
        return (ms) => {
          // One that follows scrolling has a percentage for its time, and one that the page has moved stays there.
          if (typeof currentTime !== 'number' || animation.currentTime !== currentTime) return;
          // Rounded, because Chromium stores it as the difference from a time that is not the same in each run.
          animation.currentTime = Math.round((currentTime + ms * playbackRate) * 100) / 100;
        };
      });
      for (const drawing of running.drawings) {
        moves.push((ms) => drawing.setCurrentTime(Math.round(drawing.getCurrentTime() * 1000 + ms) / 1000));
      }
    },
    advance(ms) {
      for (const move of moves.splice(0)) move(ms);
    },
    async rendered() {
      // The end of one animation may start another, whose own events need a further step.
      let now = survey().animations;
      for (let steps = 0; steps < 10; steps++) {
        const before = new Set(now);
        await nextRendering();
        now = survey().animations;
        if (now.every((animation) => before.has(animation))) return;
      }
    },
  };
  Object.defineProperty(window, 'shotboxAnimations', { value: animations });
}

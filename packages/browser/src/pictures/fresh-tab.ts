import type { Deadline } from '@shotbox/core/internal';
import type { Devtools, Target } from '../chromium/devtools.js';
import { Navigation } from './navigation.js';
import { stopWatching } from './problems.js';
import { emulate, type Viewport } from './viewport.js';

/** A tab with cookies and storage of its own. Emptying it for the next page costs a third of what a new one does. */
export class FreshTab {
  readonly target: Target;
  readonly id: string;
  readonly #devtools: Devtools;
  readonly #browserContextId: string;

  static async open(devtools: Devtools, viewport: Viewport): Promise<FreshTab> {
    const { root } = devtools;
    const { browserContextId } = await root.send('Target.createBrowserContext');
    await root.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId });
    const { targetId } = await root.send('Target.createTarget', { url: 'about:blank', browserContextId });
    const { sessionId } = await root.send('Target.attachToTarget', { targetId, flatten: true });
    const target = devtools.attached(sessionId);
    await Promise.all([
      target.send('Inspector.enable'),
      target.send('Page.enable'),
      target.send('Network.enable'),
      target.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      emulate(target, viewport),
    ]);
    return new FreshTab(devtools, browserContextId, targetId, target);
  }

  private constructor(devtools: Devtools, browserContextId: string, id: string, target: Target) {
    this.#devtools = devtools;
    this.#browserContextId = browserContextId;
    this.id = id;
    this.target = target;
  }

  /** Leaves the page first, so that it cannot store anything more. */
  async empty(deadline: Deadline): Promise<void> {
    const { target } = this;
    await deadline.race(stopWatching(target));
    await new Navigation(target, this.id).load('about:blank', deadline);
    target.forgetListeners();
    await deadline.race(
      Promise.all([
        // What is no origin stands for all of them, and only then is session storage cleared too.
        target.send('Storage.clearDataForOrigin', { origin: '*', storageTypes: 'all' }),
        target.send('Runtime.evaluate', { expression: 'window.name = ""' }),
      ]),
    );
  }

  close(): void {
    const browserContextId = this.#browserContextId;
    this.#devtools.root.send('Target.disposeBrowserContext', { browserContextId }).catch(() => {});
  }
}

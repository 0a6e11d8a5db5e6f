import { Cleanup, Progress, ShotboxError } from '@shotbox/core/internal';
import type { Devtools } from '../chromium/devtools.js';
import { startHeadless } from '../chromium/headless.js';
import { Guard } from '../guard/guard.js';
import { UrlRule } from '../guard/url-rule.js';
import { addressOf } from './address.js';
import { Navigation } from './navigation.js';
import { ProblemLog } from './problems.js';
import { defaultTimeoutMs, takePicture, type PagePicture, type PictureOptions } from './take.js';
import { emulate, viewportOf, type Viewport } from './viewport.js';

export interface PageOptions extends PictureOptions {
  /**
   * Holds the browser to http and https on loopback, and to addresses that match one of these patterns. That covers
   * redirects, frames, subresources, workers and WebSockets. Without it, any address loads, and so does a file's path.
   */
  allowUrls?: readonly string[];
}

/** `requested` is the address as it was understood. One page's failure does not stop the others. */
export type PageResult = { requested: string } & (
  | { picture: PagePicture & { status?: number; tookMs: number }; error?: undefined }
  | { picture?: undefined; error: ShotboxError }
);

interface Job {
  devtools: Devtools;
  guard: Guard | undefined;
  viewport: Viewport;
  options: PageOptions;
}

const pagesAtOnce = 3;

async function capturePage({ devtools, guard, viewport, options }: Job, url: string): Promise<PageResult> {
  const startedMs = performance.now();
  const { root } = devtools;
  using progress = new Progress({ ...options, timeoutMs: options.timeoutMs ?? defaultTimeoutMs }, 'no tab opened');
  // A context has its own cookies and storage, so no page sees that another was visited.
  const { browserContextId } = await progress.race(root.send('Target.createBrowserContext'));
  try {
    await progress.race(root.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId }));
    const { targetId } = await progress.race(
      root.send('Target.createTarget', { url: 'about:blank', browserContextId }),
    );
    const { sessionId } = await progress.race(root.send('Target.attachToTarget', { targetId, flatten: true }));
    const tab = devtools.attached(sessionId);
    progress.endWith(tab.lost);
    const problems = new ProblemLog(devtools);
    const navigation = new Navigation(tab, targetId, guard);
    const focus = tab.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await progress.race(
      Promise.all([tab.send('Inspector.enable'), focus, problems.watch(tab), emulate(tab, viewport)]),
    );
    await navigation.load(url, progress);
    const picture = await takePicture({ tab, problems }, options, progress);
    navigation.throwIfFailed(url);
    const tookMs = Math.round(performance.now() - startedMs);
    return { requested: url, picture: { ...picture, status: navigation.status, tookMs } };
  } catch (error) {
    if (options.signal?.aborted) throw error;
    return { requested: url, error: ShotboxError.from(error) };
  } finally {
    root.send('Target.disposeBrowserContext', { browserContextId }).catch(() => {});
  }
}

/** Pictures of URLs, in their order, from one fresh headless Chromium. `timeoutMs` is for each page. */
export async function capturePages(urls: readonly string[], options: PageOptions = {}): Promise<PageResult[]> {
  const viewport = viewportOf(options);
  const rule = options.allowUrls && new UrlRule(options.allowUrls);
  const addresses = urls.map((url) => addressOf(url, { files: !rule }));
  for (const address of addresses) if (rule && !rule.allows(address)) throw rule.refusal(address);
  if (addresses.length === 0) return [];

  await using cleanup = new Cleanup();
  const guard = rule && cleanup.use(await Guard.open(rule));
  using starting = new Progress({
    signal: options.signal,
    timeoutMs: Math.max(options.timeoutMs ?? 0, defaultTimeoutMs),
  });
  const { devtools } = cleanup.use(await startHeadless(guard?.flags ?? [], starting));
  if (guard) await starting.race(guard.watch(devtools.root));

  const results: PageResult[] = [];
  const queue = addresses.entries();
  const work = async (): Promise<void> => {
    for (const [index, url] of queue) results[index] = await capturePage({ devtools, guard, viewport, options }, url);
  };
  await Promise.all(Array.from({ length: pagesAtOnce }, work));
  return results;
}

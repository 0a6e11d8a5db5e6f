import { availableParallelism } from 'node:os';
import { Cleanup, printable, Deadline, ShotboxError } from '@shotbox/core/internal';
import type { Devtools } from '../chromium/devtools.js';
import { startHeadless } from '../chromium/headless.js';
import { Guard } from '../guard/guard.js';
import { UrlRule } from '../guard/url-rule.js';
import { addressOf } from './address.js';
import { FreshTab } from './fresh-tab.js';
import { Navigation } from './navigation.js';
import { ProblemLog } from './problems.js';
import { defaultTimeoutMs, takePicture, type PagePicture, type PictureOptions } from './take.js';
import { viewportOf, type Viewport } from './viewport.js';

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

const maxTabs = Math.min(Math.max(availableParallelism(), 2), 4);
const startingMs = 60_000;
const emptyingMs = 3000;

/** A page that will not unload costs only its tab. */
async function emptied(tab: FreshTab, { signal }: PageOptions): Promise<FreshTab | undefined> {
  using deadline = new Deadline({ signal, timeoutMs: emptyingMs });
  try {
    await tab.empty(deadline);
    return tab;
  } catch {
    tab.close();
    return undefined;
  }
}

async function visit({ devtools, guard, options }: Job, { target, id }: FreshTab, url: string, deadline: Deadline) {
  deadline.endWith(target.lost);
  const problems = new ProblemLog(devtools);
  const navigation = new Navigation(target, id, guard);
  await deadline.race(problems.watch(target));
  await navigation.load(url, deadline);
  const picture = await takePicture({ tab: target, problems }, options, deadline);
  navigation.throwIfFailed(url);
  return { ...picture, status: navigation.status };
}

/** Takes pages off the queue, one after another in one tab. */
async function work(job: Job, queue: Iterable<[number, string]>, results: PageResult[]): Promise<void> {
  const { signal, timeoutMs = defaultTimeoutMs } = job.options;
  let tab: FreshTab | undefined;
  for (const [index, requested] of queue) {
    tab &&= await emptied(tab, job.options);
    const startedMs = performance.now();
    try {
      using opening = new Deadline({ signal, timeoutMs: startingMs }, 'Chromium did not open a tab');
      tab ??= await opening.race(FreshTab.open(job.devtools, job.viewport));
      using deadline = new Deadline({ signal, timeoutMs }, `${printable(requested)} did not load`);
      const picture = await visit(job, tab, requested, deadline);
      results[index] = { requested, picture: { ...picture, tookMs: Math.round(performance.now() - startedMs) } };
    } catch (error) {
      if (signal?.aborted) throw error;
      results[index] = { requested, error: ShotboxError.from(error) };
      tab?.close();
      tab = undefined;
    }
  }
}

/** Screenshots of URLs, in their order, from one fresh headless Chromium. `timeoutMs` is for each page. */
export async function capturePages(urls: readonly string[], options: PageOptions = {}): Promise<PageResult[]> {
  const viewport = viewportOf(options);
  const rule = options.allowUrls && new UrlRule(options.allowUrls);
  const addresses = urls.map((url) => addressOf(url, { files: !rule }));
  for (const address of addresses) if (rule && !rule.allows(address)) throw rule.refusal(address);
  if (addresses.length === 0) return [];

  await using cleanup = new Cleanup();
  const guard = rule && cleanup.use(await Guard.open(rule));
  using starting = new Deadline({ signal: options.signal, timeoutMs: startingMs });
  const { devtools } = cleanup.use(await startHeadless(guard?.flags ?? [], starting));
  if (guard) await starting.race(guard.watch(devtools.root));

  const results: PageResult[] = [];
  const queue = addresses.entries();
  const job = { devtools, guard, viewport, options };
  await Promise.all(Array.from({ length: maxTabs }, () => work(job, queue, results)));
  return results;
}

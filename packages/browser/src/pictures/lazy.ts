// A page loads much of itself only once it is scrolled to, and a full-page screenshot scrolls nowhere.
import { polling, until, type Deadline } from '@shotbox/core/internal';
import type { Target } from '../chromium/devtools.js';

/** For the visit, and then as long again for what it set loading. */
const lazyMs = 8000;
/** One thing that has loaded often asks for the next. */
const quietMs = 60;
/** A stream never finishes, and a frame from another site finishes where this tab is not told. */
const awaitedRequests = new Set(['Image', 'Font', 'Stylesheet', 'Script', 'Fetch', 'XHR']);

/** Shows each screenful in turn, scrolls back, and waits for frames and fades. It is true if all of that ended in time. */
const visitSource = `async (maxSide, withinMs) => {
  const endMs = performance.now() + withinMs;
  const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const frame = () => Promise.race([new Promise(requestAnimationFrame), rest(250)]);
  const upTo = async (ms, isBusy) => {
    for (const end = Math.min(endMs, performance.now() + ms); isBusy() && performance.now() < end; ) await rest(20);
  };
  const inView = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  };
  const [seen, loading] = [new Set(), new Set()];
  const watchFrames = () => {
    for (const iframe of document.querySelectorAll('iframe[src]:not([src=""], [src^="about:"], [src^="javascript:"])')) {
      // Until it has loaded, even a frame from another site holds an empty document that can be read.
      const held = iframe.contentDocument;
      if (seen.has(iframe) || !inView(iframe) || !held || (held.URL !== 'about:blank' && held.readyState === 'complete')) continue;
      seen.add(iframe);
      loading.add(iframe);
      iframe.addEventListener('load', () => loading.delete(iframe), { once: true });
    }
  };
  // A script that listens to scrolling may wait for it to pause.
  const lacksSource = (image) => inView(image) && (!image.src || (image.dataset.src && image.src.startsWith('data:')));
  const page = document.scrollingElement ?? document.documentElement;
  const start = { left: scrollX, top: scrollY, behavior: 'instant' };
  const [width, height] = [Math.max(innerWidth, 100), Math.max(innerHeight, 100) * 0.8];
  let whole = true;
  for (let top = 0; top < Math.min(page.scrollHeight, maxSide) && (whole = performance.now() < endMs); top += height) {
    for (let left = 0; left < Math.min(page.scrollWidth, maxSide); left += width) {
      scrollTo({ left, top, behavior: 'instant' });
      // Observers are told after a frame has been drawn.
      await frame();
      await frame();
      await upTo(300, () => [...document.images].some((image) => !seen.has(image) && lacksSource(image)));
      for (const image of document.images) if (inView(image)) seen.add(image);
      watchFrames();
    }
  }
  // What the last screenful set off may wait for a pause too, and then for a timer.
  if (scrollY !== start.top) await rest(200);
  scrollTo(start);
  await frame();
  await upTo(withinMs, () => [...loading].some((iframe) => iframe.isConnected));
  return whole && ![...loading].some((iframe) => iframe.isConnected);
}`;

/** One that was on its way before the visit is in no request that was heard of. A lazy one that nothing shows never loads. */
const imagesExpression = `[...document.images].every((image) => image.complete || !image.currentSrc)`;

/** What has just loaded may be fading in. */
const fadesExpression = `Promise.race([
  new Promise((resolve) => setTimeout(resolve, 1500)),
  Promise.allSettled(document.getAnimations().filter((animation) =>
    animation.playState === 'running' && animation.effect?.getComputedTiming().endTime <= 1500).map(({ finished }) => finished)),
])`;

/** Has the page load what it keeps for later, and leaves it scrolled as it was. False if some of that did not come. */
export async function loadLazyParts(tab: Target, maxSide: number, deadline: Deadline): Promise<boolean> {
  const pending = new Set<string>();
  let lastEventMs = 0;
  const finish = ({ requestId }: { requestId: string }): void => {
    if (pending.delete(requestId)) lastEventMs = performance.now();
  };
  tab.on(
    'Network.requestWillBeSent',
    ({ requestId, type = '' }) => awaitedRequests.has(type) && pending.add(requestId),
  );
  tab.on('Network.loadingFinished', finish);
  tab.on('Network.loadingFailed', finish);
  // It fails if the page navigates meanwhile, and then the screenshot is of the next.
  const evaluate = async (expression: string): Promise<unknown> => {
    const evaluating = tab.send('Runtime.evaluate', { expression, awaitPromise: true });
    return (await deadline.race(evaluating.catch(() => undefined)))?.result.value;
  };
  const withinMs = Math.min(lazyMs, deadline.remainingMs / 3);
  await deadline.race(tab.send('Network.enable'));
  const visited = await evaluate(`(${visitSource})(${maxSide}, ${withinMs})`);
  const loaded = await deadline.attempt(withinMs, (part) =>
    until(part, polling(20), async () => {
      const isQuiet = pending.size === 0 && performance.now() - lastEventMs > quietMs;
      const hasImages = isQuiet && (await evaluate(imagesExpression)) !== false;
      return hasImages ? { found: true } : { notYet: 'the page did not draw' };
    }),
  );
  await evaluate(fadesExpression);
  return visited === true && loaded === true;
}

/** A tab that is behind another draws no frames, and so finds nothing to have come into view. This has it act as if in front. */
export async function keepDrawing(tab: Target): Promise<Disposable | undefined> {
  const reply = await tab.send('Runtime.evaluate', { expression: 'document.hidden' }).catch(() => undefined);
  if (reply?.result.value !== true) return undefined;
  const emulateFocus = (enabled: boolean): Promise<unknown> =>
    tab.send('Emulation.setFocusEmulationEnabled', { enabled });
  await emulateFocus(true);
  // Even then it shows a frame only while something takes them, and a screenshot would wait for one for ever.
  tab.on(
    'Page.screencastFrame',
    ({ sessionId }) => void tab.send('Page.screencastFrameAck', { sessionId }).catch(() => {}),
  );
  await tab.send('Page.startScreencast', { format: 'jpeg', maxWidth: 16, maxHeight: 16 });
  return {
    [Symbol.dispose]: () => void Promise.all([tab.send('Page.stopScreencast'), emulateFocus(false)]).catch(() => {}),
  };
}

import { limits, polling, until, type CallOptions, type Deadline, type Size } from '@shotbox/core/internal';
import type { Target } from '../chromium/devtools.js';
import { withForeignFrames } from './foreign-frames.js';
import { keepDrawing, loadLazyParts } from './lazy.js';
import type { PageProblems, ProblemLog } from './problems.js';
import type { Viewport } from './viewport.js';
import { waitFor } from './wait-for.js';

export interface PictureOptions extends Partial<Viewport>, CallOptions {
  /** The whole length of the page, which is first scrolled through and back, so that it loads its lazy parts. */
  fullPage?: boolean;
  /** A CSS selector that must be visible, or `js:` and an expression that must be truthy. It may `await`. */
  waitFor?: string;
  /** How long that has. By default `timeoutMs`, which is 30 seconds by default. */
  waitTimeoutMs?: number;
}

export interface PagePicture extends Size {
  png: Buffer;
  /** Where the page was in the end. */
  url: string;
  title: string;
  /** As the page saw it. */
  viewport: Size & { deviceScale: number };
  /** With `waitFor`. False means that the time ran out, and the screenshot was taken anyway. */
  waitMet?: boolean;
  /** Set when a full page was too large, and the screenshot has only its start. */
  cut?: true;
  /** Set when some of what a full page loads lazily had not come in time. */
  stillLoading?: true;
  /** Absent when the page was clean. */
  errors?: PageProblems;
  takenAt: string;
}

export const defaultTimeoutMs = 30_000;
const maxSide = 32_768;

type PageMetrics = Pick<PagePicture, 'url' | 'title' | 'viewport'>;

const metricsExpression = `({
  url: location.href,
  title: document.title,
  viewport: { width: innerWidth, height: innerHeight, deviceScale: Math.round(devicePixelRatio * 1000) / 1000 },
})`;

async function readMetrics(tab: Target): Promise<PageMetrics> {
  const { result } = await tab.send('Runtime.evaluate', { expression: metricsExpression, returnByValue: true });
  return result.value as PageMetrics;
}

async function wholePage(tab: Target, deviceScale: number) {
  const { cssContentSize: content, cssVisualViewport: view } = await tab.send('Page.getLayoutMetrics');
  // A phone shows a wide layout zoomed out, and so does its screenshot.
  const { scale } = view;
  const pixels = scale * deviceScale;
  const width = Math.min(Math.ceil(content.width), Math.floor(maxSide / pixels));
  const tallest = Math.floor(Math.min(maxSide, limits.picturePixels / (width * pixels)) / pixels);
  const height = Math.min(Math.ceil(content.height), tallest);
  return { clip: { x: 0, y: 0, width, height, scale }, cut: width < content.width || height < content.height };
}

async function shoot(tab: Target, fullPage: boolean): Promise<Omit<PagePicture, 'takenAt'>> {
  const facts = await readMetrics(tab);
  const whole = fullPage ? await wholePage(tab, facts.viewport.deviceScale) : undefined;
  const { data } = await tab.send('Page.captureScreenshot', {
    format: 'png',
    optimizeForSpeed: true,
    ...(whole && { clip: whole.clip, captureBeyondViewport: true }),
  });
  const taken = Buffer.from(data, 'base64');
  const { png, whole: hasFrames } = whole
    ? await withForeignFrames(tab, taken, whole.clip)
    : { png: taken, whole: true };
  return {
    png,
    width: png.readUInt32BE(16),
    height: png.readUInt32BE(20),
    ...facts,
    ...(whole?.cut && { cut: true }),
    ...(!hasFrames && { stillLoading: true }),
  };
}

/** Waits as asked, then takes the screenshot. The page stays scrolled as it was, and the pointer where it was. */
export async function takePicture(
  { tab, problems }: { tab: Target; problems: ProblemLog },
  { waitFor: condition, fullPage = false, timeoutMs = defaultTimeoutMs, waitTimeoutMs = timeoutMs }: PictureOptions,
  deadline: Deadline,
): Promise<PagePicture> {
  const waited = condition === undefined ? {} : { waitMet: await waitFor(tab, condition, waitTimeoutMs, deadline) };
  deadline.note('the page did not draw\na script that never returns, or an open dialog, stops it');
  using _drawing = fullPage ? await deadline.race(keepDrawing(tab)) : undefined;
  const loaded = !fullPage || (await loadLazyParts(tab, maxSide, deadline));
  const picture = await until(deadline, polling(30), () =>
    shoot(tab, fullPage).then(
      (found) => ({ found }),
      (error: Error) => {
        // A page that navigates has nothing to draw on for a moment.
        tab.lost.throwIfAborted();
        return { notYet: `the page did not draw\n${error.message}` };
      },
    ),
  );
  const errors = await deadline.race(problems.read());
  return {
    ...picture,
    ...waited,
    ...(!loaded && { stillLoading: true }),
    ...(errors && { errors }),
    takenAt: new Date().toISOString(),
  };
}

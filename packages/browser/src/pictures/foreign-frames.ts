// Chromium does not draw a frame from another origin while it is out of view, even for a full-page screenshot.
import type { Rect } from '@shotbox/core/internal';
import { decodePng, encodePng } from '@shotbox/pixels';
import { paste } from '@shotbox/pixels/internal';
import type { Target } from '../chromium/devtools.js';

const maxPieces = 24;

/** In the page's coordinates. Each fits in the middle of the view, clear of a header that sticks. */
const piecesExpression = `[...document.querySelectorAll('iframe')].flatMap((iframe) => {
  const { top, bottom, left, width, height } = iframe.getBoundingClientRect();
  const isDrawn = iframe.contentDocument || (bottom > 0 && top < innerHeight);
  if (isDrawn || width < 8 || height < 8 || left + scrollX < 0 || top + scrollY < 0) return [];
  const step = Math.ceil(innerHeight * 0.6);
  return Array.from({ length: Math.ceil(height / step) }, (_, at) => ({
    x: Math.floor(left + scrollX),
    y: Math.floor(top + scrollY) + at * step,
    width: Math.ceil(Math.min(width, innerWidth)),
    height: Math.min(step, Math.ceil(height) - at * step),
  }));
})`;

/** The frame hears that it is in view from another process, and then has to draw. */
const showSource = `async (left, top) => {
  scrollTo({ left, top, behavior: 'instant' });
  for (let frame = 0; frame < 6; frame++)
    await new Promise((resolve) => (requestAnimationFrame(resolve), setTimeout(resolve, 250)));
}`;

/** A screenshot of `page` with such frames put in, each taken while it is scrolled to. `whole` is false if there were too many. */
export async function withForeignFrames(
  tab: Target,
  png: Buffer,
  page: Rect & { scale: number },
): Promise<{ png: Buffer; whole: boolean }> {
  const evaluate = async (expression: string): Promise<unknown> =>
    (await tab.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value;
  const pieces = (((await evaluate(piecesExpression)) ?? []) as Rect[]).filter(({ y }) => y < page.height);
  if (pieces.length === 0) return { png, whole: true };
  const [left, top, viewHeight] = (await evaluate('[scrollX, scrollY, innerHeight]')) as [number, number, number];
  const picture = await decodePng(png);
  const ratio = picture.height / page.height;
  for (const piece of pieces.slice(0, maxPieces)) {
    await evaluate(`(${showSource})(${piece.x}, ${piece.y - (viewHeight - piece.height) / 2})`);
    const { data } = await tab.send('Page.captureScreenshot', { format: 'png', clip: { ...piece, scale: page.scale } });
    paste(
      picture,
      await decodePng(Buffer.from(data, 'base64')),
      Math.round(piece.x * ratio),
      Math.round(piece.y * ratio),
    );
  }
  await evaluate(`(${showSource})(${left}, ${top})`);
  return { png: Buffer.from(await encodePng(picture)), whole: pieces.length <= maxPieces };
}

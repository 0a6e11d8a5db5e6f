// `capture --burst`: several screenshots on a schedule.
import * as z from 'zod';
import { checkLimit, limits, printable, ShotboxError, type Size } from '@shotbox/core/internal';
import { decodePng, encodePng, sheet, sheetSize } from '@shotbox/pixels/internal';
import type { Picture } from '@shotbox/screen';
import { pngEncoderOf } from '@shotbox/screen/internal';
import { durationMs, path } from '../runtime/fields.js';
import type { CallContext } from '../runtime/operation.js';

export const burstFields = {
  burst: z
    .int()
    .min(1)
    .max(10_000)
    .meta({
      placeholder: 'N',
      description: 'Take this many, as OUT-1.png, OUT-2.png and so on, and print when each was taken.',
    })
    .optional(),
  everyMs: durationMs.describe('Start one of the burst this often. Default: as fast as they come.').optional(),
  sheet: path.describe('Also put the burst in one picture, in rows of four.').optional(),
};

type Burst = z.output<z.ZodObject<typeof burstFields>> & { out?: string };

export interface BurstShot {
  path: string;
  /** When it was taken, after the first. */
  atMs: number;
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(3)}s`;
}

export function checkBurst({ out, burst, everyMs, sheet }: Burst): void {
  if (burst !== undefined && out === undefined) throw new ShotboxError('bad-input', 'a burst needs a file name');
  if (burst === undefined && (everyMs !== undefined || sheet !== undefined)) {
    throw new ShotboxError('bad-input', '--every and --sheet go with --burst N');
  }
}

/** Saves `first`, which has just been taken, and as many more from `take` as make up the burst. */
export async function takeBurst(
  { screen, caller, deadline }: CallContext,
  { out = '', burst: count = 1, everyMs = 0, sheet: sheetPath }: Burst,
  first: Picture,
  take: () => Promise<Picture>,
): Promise<BurstShot[]> {
  const startedMs = performance.now();
  if (sheetPath !== undefined) {
    const { width, height } = sheetSize(Array.from({ length: count }, () => first.bitmap));
    checkLimit('the sheet', width * height, limits.picturePixels, 'pixels');
  }
  const shots: BurstShot[] = [];
  const cells: (Size & { caption: string; png: Promise<Buffer> })[] = [];
  let saving = Promise.resolve();
  for (let index = 0; index < count; index++) {
    // The deadline is for each screenshot, so a long burst needs no longer one.
    const turnMs = performance.now();
    const waitMs = startedMs + index * everyMs - turnMs;
    if (waitMs > 0) await deadline.sleep(waitMs);
    const atMs = index === 0 ? 0 : Math.round(performance.now() - startedMs);
    const { bitmap } = index === 0 ? first : await take();
    const shot = { path: out.replace(/(\.png)?$/i, (ending) => `-${index + 1}${ending || '.png'}`), atMs };
    const png = pngEncoderOf(screen).encode(bitmap);
    // One is saved while the next is taken.
    await deadline.race(saving);
    saving = png.then((bytes) => caller.write(shot.path, bytes));
    saving.catch(() => {});
    shots.push(shot);
    const caption = `${index + 1}  ${seconds(atMs)}`;
    if (sheetPath !== undefined) cells.push({ width: bitmap.width, height: bitmap.height, caption, png });
    deadline.extend(performance.now() - turnMs - Math.max(waitMs, 0));
  }
  await saving;
  if (sheetPath !== undefined) {
    await caller.write(
      sheetPath,
      await encodePng(await sheet(cells, async (index) => decodePng(await cells[index]!.png))),
    );
  }
  return shots;
}

export function describeBurst(shots: readonly BurstShot[]): string {
  return shots.map((shot) => `${printable(shot.path)} ${seconds(shot.atMs)}`).join('\n');
}

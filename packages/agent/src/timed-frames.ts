import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ShotboxError, writeWhole, type Deadline } from '@shotbox/core/internal';
import { call, type Calls } from '@shotbox/session/internal';

export interface TimedFrames {
  frames: string[];
  /** How long each is to be shown, for them to last as long as the capture did. */
  frameMs: number;
  /** What ended the capture early. */
  failure?: ShotboxError;
}

interface Schedule {
  durationMs: number;
  intervalMs: number;
  outDir: string;
}

/** Those of an earlier, longer run would pass for the end of this one. */
async function removeOldFrames(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names) if (/^frame-\d{5}\.png$/.test(name)) await rm(join(folder, name));
}

/** Takes a frame on each tick of a clock that nothing else affects, and returns when the time is up or `deadline` ends. */
export async function captureFrames(
  calls: Calls,
  { durationMs, intervalMs, outDir }: Schedule,
  deadline: Deadline,
): Promise<TimedFrames> {
  const count = Math.ceil(durationMs / intervalMs);
  const frameMs = durationMs / count;
  const frames: string[] = [];
  const folder = join(outDir, 'frames');
  const startedMs = performance.now();
  const untilTick = (tick: number): number => startedMs + tick * frameMs - performance.now();
  try {
    await removeOldFrames(folder);
    let png: Uint8Array | undefined;
    for (let tick = 0; tick < count; tick++) {
      // A tick that a slow capture has run over shows the same screenshot again, so that time stays true.
      if (!png || untilTick(tick + 1) > 0) png = (await call(calls, 'capture', {}, { signal: deadline.signal })).png!;
      const path = join(folder, `frame-${String(tick + 1).padStart(5, '0')}.png`);
      await writeWhole(path, png);
      frames.push(path);
      await deadline.sleep(Math.max(untilTick(tick + 1), 0));
    }
  } catch (error) {
    if (!deadline.signal.aborted) return { frames, frameMs, failure: ShotboxError.from(error) };
  }
  return { frames, frameMs };
}

import { join } from 'node:path';
import { writeWhole, type Progress } from '@shotbox/core/internal';
import { call, type Calls } from '@shotbox/session/internal';

export interface Footage {
  frames: string[];
  /** How long each is to be shown, for them to last as long as the filming did. */
  frameMs: number;
}

interface Schedule {
  durationMs: number;
  intervalMs: number;
  outDir: string;
}

/** Takes a frame on each tick of a clock that nothing else affects, and returns when the time is up or `progress` ends. */
export async function film(
  calls: Calls,
  { durationMs, intervalMs, outDir }: Schedule,
  progress: Progress,
): Promise<Footage> {
  const count = Math.ceil(durationMs / intervalMs);
  const frameMs = durationMs / count;
  const frames: string[] = [];
  const startedMs = performance.now();
  const untilTick = (tick: number): number => startedMs + tick * frameMs - performance.now();
  try {
    let png: Uint8Array | undefined;
    for (let tick = 0; tick < count; tick++) {
      // A tick that a slow capture has run over shows the same picture again, so that time stays true.
      if (!png || untilTick(tick + 1) > 0) png = (await call(calls, 'capture', {}, { signal: progress.signal })).png!;
      const path = join(outDir, 'frames', `frame-${String(tick + 1).padStart(5, '0')}.png`);
      await writeWhole(path, png);
      frames.push(path);
      await progress.spend(Math.max(untilTick(tick + 1), 0));
    }
  } catch (error) {
    if (!progress.signal.aborted) throw error;
  }
  return { frames, frameMs };
}

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createBitmap, writePng } from '@shotbox/pixels/internal';
import { frameAt, gif } from '@shotbox/record';
import { fullOnly } from '../../../test/support/full.js';
import { tempDir } from '../../../test/support/scratch.js';
import { colourName, coloursAt, probe, scenesAt } from '../../../test/support/videos.js';

const size = { width: 64, height: 48 };
const [red, green, blue] = [
  createBitmap(size, [255, 0, 0]),
  createBitmap(size, [0, 255, 0]),
  createBitmap(size, [0, 0, 255]),
] as const;

/** A second each of red, green and blue, with one frame a second. */
function slides(path: string) {
  const args = `-v error -f rawvideo -pix_fmt rgba -s 64x48 -framerate 1 -i - -pix_fmt yuv420p`.split(' ');
  execFileSync('ffmpeg', [...args, `file:${path}`], { input: Buffer.concat([red.data, green.data, blue.data]) });
  return path;
}

describe('gif', () => {
  test('shows each picture for its time, in exact colours, at the size of the largest', async () => {
    const out = join(tempDir(), 'new', 'a.gif');
    await gif([red, createBitmap({ width: 71, height: 9 }, [12, 200, 77]), blue], out, { durationMs: 300 });
    expect(probe(out)).toEqual({ codec: 'gif', width: 71, height: 48, frames: 3, seconds: 0.9 });
    expect(coloursAt(out, 70, 47)).toEqual([
      [255, 0, 0],
      [12, 200, 77],
      [0, 0, 255],
    ]);
  });

  test('takes a folder in numeric order, and cuts and scales it', async () => {
    const dir = tempDir();
    for (const [name, bitmap] of Object.entries({ 1: blue, 2: red, 9: green, 10: blue })) {
      await writePng(join(dir, 'frames', `${name}.png`), bitmap);
    }
    await gif(join(dir, 'frames'), join(dir, 'a.gif'), { fps: 10, from: 0.1, width: 32, dither: 'none' });
    expect(probe(join(dir, 'a.gif'))).toMatchObject({ width: 32, height: 24, seconds: 0.3 });
    expect(scenesAt(join(dir, 'a.gif'), 5, 5)).toEqual(['red', 'green', 'blue']);
  });

  test('cuts a video between two of its frames, whatever its name', async () => {
    const dir = tempDir();
    await gif(slides(join(dir, "-concat:a %d's.webm")), join(dir, 'a.gif'), { from: 1.5, fps: 10 });
    expect(probe(join(dir, 'a.gif')).seconds).toBe(1.5);
    expect(scenesAt(join(dir, 'a.gif'), 5, 5)).toEqual(['green', 'blue']);
  });

  test('keeps to the number of colours', async () => {
    const out = join(tempDir(), 'a.gif');
    const noise = { ...size, data: red.data.map((_, at) => (at % 4 === 3 ? 255 : (at * 7919) % 251)) };
    await gif([noise], out, { colors: 8 });
    const colours = new Set(new Uint32Array(new Uint8Array((await frameAt(out, 0)).data).buffer));
    expect(colours.size).toBeGreaterThan(3);
    expect(colours.size).toBeLessThanOrEqual(8);
  });

  test('bad input is named, and the old file stays', async () => {
    const dir = tempDir();
    const [out, text, empty] = [join(dir, 'a.gif'), join(dir, 'notes.mp4'), join(dir, 'empty')];
    writeFileSync(out, 'old');
    writeFileSync(text, 'not a video');
    mkdirSync(empty);
    await expect(gif([], out)).rejects.toThrow('at least one picture');
    await expect(gif(empty, out)).rejects.toThrow('has no PNG files');
    await expect(gif([red, text], out)).rejects.toThrow('notes.mp4 is not a PNG');
    await expect(gif(text, out)).rejects.toThrow(/ffmpeg could not make a GIF of .*notes.mp4/);
    await expect(gif(join(dir, 'gone.mp4'), out)).rejects.toThrow('no such file');
    await expect(gif(slides(join(dir, 'a.mp4')), out, { from: 9 })).rejects.toThrow('no frames from 9s on');
    await expect(gif([red], out, { colors: 300 })).rejects.toThrow('from 4 to 256');
    await expect(gif([red], out, { dither: 'none,negate' })).rejects.toThrow('is not a dither');
    expect(readFileSync(out, 'utf8')).toBe('old');
    expect(readdirSync(dir).sort()).toEqual(['a.gif', 'a.mp4', 'empty', 'notes.mp4']);
  });
});

test.each(['mp4', ...fullOnly('webm', 'gif')])('frameAt gives what a .%s shows at that time', async (format) => {
  const video = join(tempDir(), `a.${format}`);
  if (format === 'gif') await gif([red, green, blue], video, { durationMs: 1000 });
  else slides(video);
  const shown = await Promise.all([0, 900, 1000, 2900].map((atMs) => frameAt(video, atMs)));
  expect(shown.map(({ data }) => colourName(data))).toEqual(['red', 'red', 'green', 'blue']);
  await expect(frameAt(video, 3500)).rejects.toThrow('ends before 3.5s');
});

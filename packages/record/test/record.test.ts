import { chmodSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ChangeSignal, ShotboxError, writeWhole, type Rect } from '@shotbox/core/internal';
import { createBitmap, type Colour } from '@shotbox/pixels/internal';
import { record, startRecording } from '@shotbox/record/internal';
import { tempDir } from '../../../test/support/scratch.js';
import { probe, scenesAt } from '../../../test/support/videos.js';

/** A screen of one colour. */
class Canvas {
  readonly size = { width: 101, height: 75 };
  readonly damage = new ChangeSignal();
  readonly pointer = { position: async () => ({ x: 40, y: 30 }) };
  captures = 0;
  captureMs = 0;
  failure: Error | undefined;
  #colour: Colour = [255, 0, 0];

  async capture(area: Rect) {
    if (this.failure) throw this.failure;
    const bitmap = createBitmap(area, this.#colour);
    await pause(this.captureMs);
    this.captures++;
    return { bitmap };
  }

  paint(colour: Colour) {
    this.#colour = colour;
    this.damage.notify();
  }
}

test.each([
  { format: 'mp4', codec: 'h264', width: 102, height: 76, frames: 18 },
  { format: 'webm', codec: 'vp8', width: 101, height: 75, frames: 18 },
  { format: 'gif', codec: 'gif', width: 101, height: 75, frames: 9 },
])('a still, odd-sized .$format has every frame of its time, from one capture', async ({ format, ...expected }) => {
  const [canvas, dir] = [new Canvas(), tempDir()];
  const out = join(dir, `a.${format}`);
  const recording = await record(canvas, out, { durationMs: 600 });
  expect(await recording.finished).toMatchObject({ path: out, durationMs: 600, changes: 1, ended: 'duration' });
  expect(probe(out)).toEqual({ ...expected, seconds: expect.closeTo(0.6, 1) });
  expect([scenesAt(out, expected.width - 1, 5), scenesAt(out, 5, expected.height - 1)]).toEqual([['red'], ['red']]);
  expect(canvas.captures).toBe(1);
  expect(readdirSync(dir)).toEqual([`a.${format}`]);
});

test('a source too slow for the rate loses frames and no time', async () => {
  const [canvas, out] = [new Canvas(), join(tempDir(), 'a.mp4')];
  canvas.captureMs = 170;
  const source = { size: canvas.size, capture: (area: Rect) => canvas.capture(area) };
  await (
    await record(source, out, { durationMs: 1000, fps: 20 })
  ).finished;
  expect(canvas.captures).toBeLessThan(10);
  expect(probe(out)).toMatchObject({ frames: 20, seconds: 1 });
});

test.each(['mp4', 'gif'])('a stop keeps a frame that is still being captured, in .%s', async (format) => {
  const [canvas, out] = [new Canvas(), join(tempDir(), `a.${format}`)];
  const recording = await record(canvas, out, { fps: 10 });
  const capture = canvas.capture.bind(canvas);
  canvas.capture = async (area) => {
    await pause(0);
    void recording.stop();
    return capture(area);
  };
  canvas.captureMs = 20;
  canvas.paint([0, 0, 255]);
  await recording.finished;
  expect(scenesAt(out, 5, 5)).toEqual(['red', 'blue']);
});

test('a stop keeps what was drawn just before it, and the video is as long as the clock says', async () => {
  const [canvas, out] = [new Canvas(), join(tempDir(), 'a.mp4')];
  const recording = await record(canvas, out);
  const startedMs = performance.now();
  await pause(100);
  canvas.paint([0, 255, 0]);
  await vi.waitUntil(() => canvas.captures === 2, { timeout: 30_000 });
  await pause(400);
  canvas.paint([0, 0, 255]);
  const elapsedMs = performance.now() - startedMs;
  const video = await recording.stop();
  expect(video).toMatchObject({ ended: 'stopped', changes: 3 });
  expect(video.durationMs).toBeGreaterThan(elapsedMs - 34);
  expect(probe(out).seconds).toBeCloseTo(video.durationMs / 1000, 2);
  expect(scenesAt(out, 5, 5)).toEqual(['red', 'green', 'blue']);
});

test('one frame of a box, with the pointer where it is in that box', async () => {
  const out = join(tempDir(), 'a.gif');
  const area = { x: 30, y: 20, width: 500, height: 40 };
  await (
    await record(new Canvas(), out, { area, pointer: true, durationMs: 1 })
  ).finished;
  expect(probe(out)).toMatchObject({ width: 71, height: 40, frames: 1 });
  expect([scenesAt(out, 9, 10), scenesAt(out, 10, 10), scenesAt(out, 12, 16)]).toEqual([['red'], ['white'], ['black']]);
});

test('with no duration, it stops after an hour', async ({ onTestFinished }) => {
  const out = join(tempDir(), 'a.mp4');
  const recording = await record(new Canvas(), out, { fps: 0.5, area: { x: 0, y: 0, width: 16, height: 16 } });
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 2 * 3_600_000);
  onTestFinished(() => clock.mockRestore());
  expect(await recording.finished).toMatchObject({ ended: 'cap', durationMs: 3_600_000 });
  expect(probe(out).seconds).toBe(3600);
});

test('what a shrinking screen leaves behind is black', async () => {
  const [canvas, out] = [new Canvas(), join(tempDir(), 'a.gif')];
  const recording = await record(canvas, out);
  canvas.size.width = 50;
  canvas.paint([0, 0, 255]);
  await recording.stop();
  expect([scenesAt(out, 49, 5), scenesAt(out, 50, 5)]).toEqual([
    ['red', 'blue'],
    ['red', 'black'],
  ]);
});

test('a source that fails is an error, and what came before is kept', async () => {
  const [canvas, out] = [new Canvas(), join(tempDir(), 'a.webm')];
  const recording = await record(canvas, out);
  canvas.failure = new Error('the camera broke');
  canvas.paint([0, 0, 255]);
  await expect(recording.finished).rejects.toThrow(/the camera broke\n.*what came before is in/);
  expect(scenesAt(out, 5, 5)).toEqual(['red']);
});

test('it writes through a symlink, and keeps the mode of the old file', async () => {
  const dir = tempDir();
  writeFileSync(join(dir, 'real.mp4'), 'old');
  chmodSync(join(dir, 'real.mp4'), 0o600);
  symlinkSync('real.mp4', join(dir, 'link.mp4'));
  await (await record(new Canvas(), join(dir, 'link.mp4'))).stop();
  expect(lstatSync(join(dir, 'link.mp4')).isSymbolicLink()).toBe(true);
  expect(statSync(join(dir, 'real.mp4')).mode & 0o777).toBe(0o600);
  expect(probe(join(dir, 'real.mp4')).codec).toBe('h264');
});

test('it writes only where its owner can', async () => {
  const [ours, theirs] = [tempDir(), tempDir()];
  const start = (write: (path: string, content: string) => Promise<void>, roots = ['']) =>
    startRecording(new Canvas(), 'a.mp4', {}, { owner: { cwd: ours, write, roots: () => roots } });
  const refuse = async (path: string) => Promise.reject(new ShotboxError('forbidden', `${path} is out of bounds`));
  const elsewhere = (path: string, content: string) => writeWhole(theirs + path, content);
  await expect(start(refuse)).rejects.toThrow(/^a.mp4 is out of bounds$/);
  await expect(start(elsewhere)).rejects.toThrow('does not see that folder');
  await (await start(elsewhere, [theirs])).stop();
  expect(probe(join(theirs, ours, 'a.mp4')).codec).toBe('h264');
  expect(readdirSync(ours)).toEqual([]);
});

test('bad options are refused before anything is written', async () => {
  const dir = tempDir();
  mkdirSync(join(dir, 'folder.mp4'));
  const start = (name: string, options = {}) => record(new Canvas(), join(dir, name), options);
  await expect(start('a.avi')).rejects.toThrow('end its name with .mp4, .webm or .gif');
  await expect(start('a.gif', { fps: 60 })).rejects.toThrow('0.1 to 50 frames a second');
  await expect(start('a.mp4', { durationMs: 0 })).rejects.toThrow('longer than 0');
  await expect(start('a.mp4', { area: { x: 200, y: 0, width: 5, height: 5 } })).rejects.toThrow('is not on the 101x75');
  await expect(start('folder.mp4')).rejects.toThrow('it is a folder');
  vi.stubEnv('PATH', dir);
  await expect(start('a.mp4').finally(() => vi.unstubAllEnvs())).rejects.toThrow('apt install ffmpeg');
  expect(readdirSync(dir)).toEqual(['folder.mp4']);
});

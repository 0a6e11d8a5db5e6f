// Recording with an ffmpeg that lacks some encoders. What is made is read back by the machine's own.
import { existsSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ChangeSignal, findExecutable, type Rect, type Size } from '@shotbox/core/internal';
import { createBitmap, type Colour } from '@shotbox/pixels/internal';
import { frameAt, record } from '@shotbox/record';
import { shotbox } from '../support/cli.js';
import { fullOnly, inFull } from '../support/full.js';
import { root, tempDir } from '../support/scratch.js';
import { probe, scenesAt } from '../support/videos.js';

/** A PATH whose ffmpeg lists every encoder, and fails with these, as one does that has only a stub of a library. */
function pathWithBroken(...encoders: string[]) {
  const dir = tempDir();
  const patterns = encoders.map((name) => `*' ${name} '*`).join('|');
  const script = `#!/bin/sh\ncase "$*" in ${patterns}) exit 1;; esac\nexec ${findExecutable('ffmpeg')} "$@"\n`;
  writeFileSync(`${dir}/ffmpeg`, script, { mode: 0o755 });
  return `${dir}:${process.env.PATH}`;
}

function lgplPath() {
  const bin = `${root}.cache/ffmpeg-lgpl/bin`;
  expect(existsSync(`${bin}/ffmpeg`), 'scripts/setup full installs it').toBe(true);
  return `${bin}:${process.env.PATH}`;
}

async function filmRedThenBlue(path: string, format: string, size: Size = { width: 101, height: 75 }) {
  const [out, damage] = [`${tempDir()}/a.${format}`, new ChangeSignal()];
  let colour: Colour = [255, 0, 0];
  const capture = async (area: Rect) => ({ bitmap: createBitmap(area, colour) });
  vi.stubEnv('PATH', path);
  const recording = await record({ size, damage, capture }, out);
  colour = [0, 0, 255];
  damage.notify();
  await recording.stop();
  expect((await frameAt(out, 0)).data[0]).toBeGreaterThan(240);
  vi.unstubAllEnvs();
  return { codec: probe(out).codec, scenes: scenesAt(out, 5, 5) };
}

const scenes = ['red', 'blue'];

test.each([
  { format: 'gif', broken: ['libx264rgb'], codec: 'gif' },
  ...fullOnly(
    { format: 'gif', broken: ['libx264rgb', 'qtrle'], codec: 'gif' },
    { format: 'mp4', broken: ['libx264', 'libopenh264'], codec: 'vp9' },
  ),
])('a .$format is recorded without $broken', async ({ format, broken, codec }) => {
  expect(await filmRedThenBlue(pathWithBroken(...broken), format)).toEqual({ codec, scenes });
});

test.each(
  fullOnly(
    { format: 'mp4', codec: 'h264', width: 101 },
    { format: 'mp4', codec: 'vp9', width: 10 },
    { format: 'webm', codec: 'vp8', width: 101 },
    { format: 'gif', codec: 'gif', width: 101 },
  ),
)('an LGPL ffmpeg records a .$format that is $width wide as $codec', async ({ format, codec, width }) => {
  expect(await filmRedThenBlue(lgplPath(), format, { width, height: 75 })).toEqual({ codec, scenes });
});

test('a format that cannot be encoded is refused at the start, and doctor names it', async () => {
  const PATH = pathWithBroken('libvpx');
  const problem = 'this ffmpeg cannot record a .webm: that needs a working libvpx';
  expect((await shotbox(['doctor'], { env: { PATH } })).stdout).toMatch(RegExp(`^missing +record.*${problem}$`, 'm'));
  await expect(filmRedThenBlue(PATH, 'webm')).rejects.toThrow(problem);
});

test.each(inFull)('doctor passes an LGPL ffmpeg', async () => {
  expect((await shotbox(['doctor'], { env: { PATH: lgplPath() } })).stdout).toMatch(/^ok +record/m);
});

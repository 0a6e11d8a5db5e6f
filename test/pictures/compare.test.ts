import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { createBitmap, fillBox, readPng, writePng, type Colour } from '@shotbox/pixels/internal';
import { shotbox, shotboxPath } from '../support/cli.js';
import { tempDir } from '../support/scratch.js';
import { probe, scenesAt } from '../support/videos.js';

/** Gray, with a 4×3 patch at 10,20. */
function picture(patch: Colour = [100, 100, 100], width = 60) {
  const bitmap = createBitmap({ width, height: 40 }, [100, 100, 100]);
  fillBox(bitmap, { x: 10, y: 20, width: 4, height: 3 }, patch);
  return bitmap;
}

async function folderOf(pictures: Record<string, ReturnType<typeof picture>>) {
  const cwd = tempDir();
  for (const [name, bitmap] of Object.entries(pictures)) await writePng(join(cwd, name), bitmap);
  return { cwd, run: (...args: string[]) => shotbox(args, { cwd }) };
}

describe('two files', () => {
  const files = () =>
    folderOf({ 'a.png': picture(), 'b.png': picture([102, 100, 100]), 'wide.png': picture(undefined, 61) });

  test('the count, the regions, the status and the diff', async () => {
    const { cwd, run } = await files();
    expect(await run('compare', 'a.png', 'a.png')).toMatchObject({ exitCode: 0, stdout: '0 pixels differ\n' });
    expect(await run('compare', 'a.png', 'b.png', '--diff', 'out/d.png')).toMatchObject({
      exitCode: 1,
      stdout: '12 pixels differ, in 4x3+10+20\n',
    });
    expect([...(await readPng(join(cwd, 'out/d.png'))).data.subarray((20 * 60 + 10) * 4).subarray(0, 4)]).toEqual([
      255, 0, 0, 255,
    ]);
    expect(JSON.parse(String((await run('compare', 'a.png', 'b.png', '--json')).stdout))).toEqual({
      same: false,
      differing: 12,
      regions: [{ x: 10, y: 20, width: 4, height: 3 }],
    });
    expect(await run('compare', 'a.png', 'wide.png', '--max', '99999')).toMatchObject({
      exitCode: 1,
      stdout: 'size changed from 60x40 to 61x40\n',
    });
  });

  test.each([
    ['--fuzz 1%', 0],
    ['--max 12', 0],
    ['--max 11', 1],
    ['--mask 2x3+10+20 --mask 2x3+12+20', 0],
    ['--perceptual', 0],
    ['--fuzz 5', 2],
    ['--fuzz 1', 2],
    ['--diff a.png', 2],
  ])('%s exits with %i', async (flags, exitCode) => {
    expect(await (await files()).run('compare', 'a.png', 'b.png', ...flags.split(' '))).toMatchObject({ exitCode });
  });

  test('a missing reference is trouble, unless --update is to make it', async () => {
    const { cwd, run } = await files();
    expect(await run('compare', 'c.png', 'b.png')).toMatchObject({
      exitCode: 2,
      stderr: 'shotbox: cannot read c.png: no such file or folder\n',
    });
    expect(await run('compare', 'c.png', 'b.png', '--update')).toMatchObject({ exitCode: 0 });
    expect(readFileSync(join(cwd, 'c.png'))).toEqual(readFileSync(join(cwd, 'b.png')));
    expect((await run('compare', '.', 'b.png')).stderr).toContain('give two files or two folders');
  });
});

describe('two folders', () => {
  const folders = () =>
    folderOf({
      'ref/same.png': picture(),
      'new/same.png': picture(),
      'ref/forms/a=b.png': picture(),
      'new/forms/a=b.png': picture([110, 100, 100]),
      'ref/gone.png': picture(),
      'new/extra.png': picture(),
      'ref/wide.png': picture(),
      'new/wide.png': picture(undefined, 61),
    });

  test('a line for each picture, and diffs among the new pictures are not taken for new ones', async () => {
    const { cwd, run } = await folders();
    const stdout = `new  extra: new, with no reference
FAIL forms/a=b: 12 pixels differ, in 4x3+10+20
FAIL gone: missing from the new pictures
ok   same
FAIL wide: size changed from 60x40 to 61x40
5 pictures: 1 missing, 1 resized, 1 changed, 1 new, 1 same
`;
    expect(await run('compare', 'ref', 'new', '--diff', 'new')).toMatchObject({ exitCode: 1, stdout, stderr: '' });
    expect(readdirSync(join(cwd, 'new/forms'))).toEqual(['a=b-diff.png', 'a=b.png']);
    expect(existsSync(join(cwd, 'new/same-diff.png'))).toBe(false);
    expect(await run('compare', 'ref', 'new')).toMatchObject({ stdout });
  });

  test('names pick pictures and give them rules of their own', async () => {
    const { run } = await folders();
    const some = (...flags: string[]) => run('compare', 'ref', 'new', 'same.png', 'forms/a=b', ...flags);
    expect(await some('--fuzz', 'forms/a=b=5%', '--fuzz', '1%')).toMatchObject({ exitCode: 0 });
    expect(await some('--max', '20', '--max', 'forms/a=b.png=3')).toMatchObject({ exitCode: 1 });
    expect(await some('--max', 'smae=3')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('the nearest: same'),
    });
    expect(await run('compare', 'ref', 'new', 'extra')).toMatchObject({ exitCode: 1 });
  });

  test('--update copies what changed or is new, and deletes nothing', async () => {
    const { run } = await folders();
    expect(await run('compare', 'ref', 'new', '--update')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('updated wide'),
    });
    expect((await run('compare', 'ref', 'new')).stdout).toContain('5 pictures: 1 missing, 4 same');
    expect(await run('compare', 'first', 'new', '--update')).toMatchObject({ exitCode: 0 });
    expect((await run('compare', 'first', 'new')).stdout).toContain('4 pictures: 4 same');
  });

  test('no references, or one that cannot be read, is trouble', async () => {
    const { cwd, run } = await folders();
    mkdirSync(join(cwd, 'empty'));
    expect(await run('compare', 'empty', 'new')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('empty has no PNG files'),
    });
    writeFileSync(join(cwd, 'new/same.png'), 'version https://git-lfs.github.com/spec/v1\n');
    const { exitCode, stdout } = await run('compare', 'ref', 'new', '--update');
    expect(exitCode).toBe(2);
    expect(stdout).toMatch(/FAIL same: new\/same.png is a Git LFS pointer.*\nupdated wide/);
    expect(await readPng(join(cwd, 'ref/same.png'))).toMatchObject({ width: 60 });
  });

  test('linked folders are followed, and a loop of them ends', async () => {
    const { cwd, run } = await folderOf({
      'elsewhere/a.png': picture(),
      'ref/b.png': picture(),
      'new/b.png': picture(),
    });
    symlinkSync('../elsewhere', join(cwd, 'ref/linked'));
    symlinkSync('.', join(cwd, 'ref/loop'));
    expect((await run('compare', 'ref', 'new')).stdout).toMatch(/^ok   b\nFAIL linked\/a: missing.*\n2 pictures/);
  });

  test('at a terminal it shows how far it is', async () => {
    const { cwd } = await folders();
    const env = { SHOTBOX: shotboxPath, SHELL: '/bin/sh', NO_COLOR: '1' };
    const { stdout } = await execa('script', ['-qc', '"$SHOTBOX" compare ref new', '/dev/null'], {
      cwd,
      env,
      stdin: 'ignore',
    });
    expect(stdout).toContain('4 of 5 compared');
    expect(stdout).not.toMatch(/\x1b\[\d+m/);
  });
});

test('vision, gif and frame work on files', async () => {
  const { cwd, run } = await folderOf({ 'red.png': picture([255, 0, 0]), 'blue.png': picture([0, 0, 255]) });
  const patchOf = async (name: string) => [
    ...(await readPng(join(cwd, name))).data.subarray((20 * 60 + 10) * 4).subarray(0, 3),
  ];
  await run('vision', 'red.png', 'seen.png', '--as', 'protanopia');
  expect(await patchOf('seen.png')).toEqual([109, 95, 0]);
  expect((await run('vision', 'red.png', 'seen.png', '--as', 'x-ray')).stderr).toContain(
    'give protanopia, deuteranopia',
  );

  await run('gif', 'red.png', 'a.gif', 'blue.png', '--duration-ms', '700');
  expect(probe(join(cwd, 'a.gif'))).toMatchObject({ frames: 2, seconds: 1.4 });
  expect(scenesAt(join(cwd, 'a.gif'), 10, 20)).toEqual(['red', 'blue']);
  expect(await run('gif', 'red.png', 'blue.png')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('ends in .gif'),
  });

  await run('frame', 'a.gif', '1.2', 'late.png');
  expect(await patchOf('late.png')).toEqual([0, 0, 255]);
});

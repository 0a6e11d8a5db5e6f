import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng, encodePng, readPng, scale, type Bitmap } from '@shotbox/pixels';
import { workplace } from '../support/cli.js';
import { openPainter, painter, painterSize, writeReferences } from './painter.js';

const window = 'Painter';

function colourAt({ width, data }: Bitmap, x: number, y: number) {
  return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}

test('a capture is recoloured, highlighted and scaled', async () => {
  const { session } = await openPainter();
  const take = async (options: object) => decodePng(await session.capture({ window, ...options }));
  expect(colourAt(await take({ vision: 'gray' }), 5, 5)).toEqual([127, 127, 127]);
  expect(await take({ maxWidth: 100 })).toMatchObject({ width: 100, height: 67 });
  expect(await take({ maxWidth: 5000 })).toMatchObject(painterSize);
  const marked = await take({ crop: '100x100+50+50', highlight: ['20x20+70+70'] });
  expect([19, 20, 39, 40].map((x) => colourAt(marked, x, 25))).toEqual([
    [214, 0, 120],
    [255, 0, 0],
    [255, 0, 0],
    [214, 0, 120],
  ]);
  await expect(take({ highlight: ['5x5+900+0'] })).rejects.toThrow('is outside the picture');
});

test('a capture after a change has the bytes that its pixels would have had as the first', async () => {
  const { session } = await openPainter();
  const take = () => Promise.all([session.capture({ stableMs: 200 }), session.capture({ maxWidth: 640 })]);
  const [before] = await take();
  await session.keyboard.type('s');
  await session.wait.idle();
  const [whole, small] = await take();
  const pixels = await decodePng(whole);
  expect(whole.equals(before)).toBe(false);
  expect(whole.equals(await encodePng(pixels))).toBe(true);
  expect(small.equals(await encodePng(scale(pixels, await decodePng(small))))).toBe(true);
});

test('wait match finds a picture once it shows, and clicks it only if there is one', async () => {
  const { session, program, file } = await openPainter();
  const sign = file('sign.png');
  await expect(session.wait.match(sign, { timeoutMs: 200 })).rejects.toThrow(/sign.png did not appear within/);
  const waiting = session.wait.match(sign, { click: true });
  await session.keyboard.type('s');
  expect(await waiting).toMatchObject({ x: 200, y: 120, width: 24, height: 24, clicked: true });
  await expect.poll(() => program.output(), { timeout: 30_000 }).toContain('click 212,132');

  await session.keyboard.type('t');
  const nearSecond = { window, crop: '24x24+45+117' };
  expect(await session.wait.match(sign, { ...nearSecond, margin: 5 })).toMatchObject({ x: 40, y: 120 });
  await expect(session.wait.match(sign, { ...nearSecond, margin: 4, timeoutMs: 200 })).rejects.toMatchObject({
    code: 'timeout',
  });
  await expect(session.wait.match(sign, { click: true })).rejects.toThrow(/places: 24x24\+40\+120, 24x24\+200\+120/);
  expect((await program.output()).match(/click/g)).toHaveLength(1);
});

test('wait change and wait stable look past a mask', async () => {
  const { session, file } = await openPainter();
  await expect(session.wait.change({ timeoutMs: 200 })).rejects.toThrow('did not');
  await session.capture(file('before.png'));
  await session.keyboard.type('c');
  const clock = { x: 270, y: 10, width: 20, height: 20 };
  expect(await session.wait.change()).toEqual({ differing: 400, regions: [clock] });
  await expect(session.wait.stable(5000, { timeoutMs: 300 })).rejects.toMatchObject({ code: 'timeout' });
  await session.wait.stable(400, { mask: [clock] });

  const rest = { mask: [clock], from: file('before.png') };
  await expect(session.wait.change({ ...rest, timeoutMs: 200 })).rejects.toMatchObject({ code: 'timeout' });
  await session.keyboard.type('s');
  expect((await session.wait.change(rest)).regions).toEqual([{ x: 200, y: 120, width: 24, height: 24 }]);
});

test('a burst prints when each picture was taken, and its sheet has them in rows of four', async () => {
  const { dir, ok, run } = workplace();
  await writeReferences(dir);
  const script = `"$@" & shotbox wait match red.png && shotbox capture b.png --window ${window} --burst 5 --every 0.1 --sheet sheet.png`;
  const lines = (await ok('run', '--', 'sh', '-c', script, 'sh', ...painter))
    .split('\n')
    .map((line) => line.split(' '));
  expect(lines.map(([path]) => path)).toEqual([1, 2, 3, 4, 5].map((count) => `b-${count}.png`));
  for (const [index, [, at]] of lines.entries()) expect(parseFloat(at!)).toBeGreaterThan(index * 0.1 - 0.005);
  expect(await readPng(join(dir, 'b-5.png'))).toMatchObject(painterSize);
  expect(existsSync(join(dir, 'b.png'))).toBe(false);
  const sheet = await readPng(join(dir, 'sheet.png'));
  expect([Math.floor(sheet.width / 301), Math.floor(sheet.height / 201)]).toEqual([4, 2]);
  expect([colourAt(sheet, 100, 400), colourAt(sheet, 400, 400)]).toEqual([
    [255, 0, 0],
    [48, 48, 52],
  ]);
  expect((await run(['run', 'shotbox', 'capture', 'c.png', '--every', 1])).stderr).toContain('go with --burst');
});

test('shoot --twice passes a repeatable picture, and shows where another is not', async () => {
  const { dir, ok, run } = workplace();
  await writeReferences(dir);
  const flags = ['--twice', '--window', window, '--wait', 'match:red.png', '--settle', 0, '--'];
  expect(JSON.parse(await ok('shoot', 'same.png', '--json', ...flags, ...painter))).toMatchObject({ repeatable: true });
  const { exitCode, stderr } = await run(['shoot', 'odd.png', ...flags, ...painter, 'random']);
  expect(exitCode).toBe(1);
  expect(stderr).toContain('not repeatable: 400 pixels differ, in 20x20+270+10');
  expect(readdirSync(dir).filter((name) => /same|odd/.test(name))).toEqual([
    'odd-diff.png',
    'odd-second.png',
    'odd.png',
    'same.png',
  ]);
  expect(readFileSync(join(dir, 'odd.png'))).not.toEqual(readFileSync(join(dir, 'odd-second.png')));
});

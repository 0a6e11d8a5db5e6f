import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { centreOf, contains, type Bitmap, type Point } from '@shotbox/core/internal';
import { compare, decodePng } from '@shotbox/pixels';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../support/scratch.js';
import { probe } from '../support/videos.js';
import { connect, factsOf, type Agent, type Answer } from './agent.js';

const pictureOf = ({ images }: Answer) => decodePng(images[0]!);
const colourAt = ({ width, data }: Bitmap, { x, y }: Point) => [
  ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3),
];

/** The middle of the target that `scene.py` draws, as a model would read it from a picture. */
function targetIn(picture: Bitmap) {
  const { data, width } = picture;
  const magenta = (at: number) => data[at * 4]! > 240 && data[at * 4 + 1]! < 15 && data[at * 4 + 2]! > 240;
  const points = Array.from({ length: width * picture.height }, (_, at) => at)
    .filter(
      (at) =>
        magenta(at) && [-width, 0, width].every((row) => [-1, 0, 1].every((column) => magenta(at + row + column))),
    )
    .map((at) => ({ x: at % picture.width, y: Math.floor(at / picture.width) }));
  return { x: (points[0]!.x + points.at(-1)!.x) >> 1, y: (points[0]!.y + points.at(-1)!.y) >> 1 };
}

describe('on a 2560x1440 screen', () => {
  let agent: Agent;
  const hits = async () => (await agent.call('logs')).text.match(/^(hit|miss)$/gm);
  beforeAll(async () => {
    agent = await connect(['--screen', '2560x1440']);
    await agent.call('launch', { program: 'scene', args: ['2560', '1440', 'noise'], observe: 'none' });
  });
  afterAll(() => agent[Symbol.asyncDispose]());

  test('even noise fits a model and a megabyte, and a point read from any picture is hit', async () => {
    const whole = await agent.call('screenshot');
    const picture = await pictureOf(whole);
    expect(whole.chars).toBeLessThan(1_000_000);
    expect(picture.width * picture.height).toBeLessThan(1_200_000);
    const point = targetIn(picture);
    await agent.call('click', { ...point, observe: 'none' });

    const zoom = await agent.call('screenshot', { crop: `200x100+${point.x - 150}+${point.y - 30}` });
    expect(Math.abs(factsOf(zoom).width - (200 * 2560) / picture.width)).toBeLessThan(2);
    const small = await agent.call('screenshot', { max_width: 900 });
    expect(factsOf(small).width).toBe(900);
    for (const answer of [zoom, small]) {
      await agent.call('click', {
        ...targetIn(await pictureOf(answer)),
        picture: factsOf(answer).picture,
        observe: 'none',
      });
    }
    expect(await hits()).toEqual(['hit', 'hit', 'hit']);
  });

  test('a point outside the picture, or in one that was never taken, is refused', async () => {
    expect(await agent.refusal('click', { x: 2000, y: 10 })).toMatch(/2000,10 is outside the 14\d\dx\d+ picture/);
    expect(await agent.refusal('click', { x: 1, y: 1, picture: 'p99' })).toContain('"p99" is not a picture');
    expect(await agent.refusal('screenshot', { crop: '9x9+3000+0' })).toContain('outside the picture');
  });
});

describe('on a screen that fits a model', () => {
  let agent: Agent;
  const references = `${root}packages/detect/test/fixtures`;
  const target = { x: 540, y: 360, width: 12, height: 12 };
  async function connectToScene() {
    const connected = await connect(['--references', references]);
    await connected.call('launch', { program: 'scene', args: ['600', '400'], observe: 'none' });
    return connected;
  }
  beforeAll(async () => void (agent = await connectToScene()));
  afterAll(() => agent[Symbol.asyncDispose]());

  test('changes_only gives the boxes that changed, when they pass the threshold', async () => {
    await using agent = await connectToScene();
    expect((await agent.call('screenshot', { changes_only: true })).text).toContain('no earlier picture');
    expect(await agent.call('screenshot', { changes_only: true })).toMatchObject({
      images: [],
      text: expect.stringContaining('Nothing changed'),
    });
    await agent.call('click', centreOf(target));
    expect((await agent.call('screenshot', { changes_only: true, threshold: 5 })).images).toEqual([]);
    const changed = await agent.call('screenshot', { changes_only: true, max_width: 20 });
    expect(factsOf(changed).changes).toEqual([{ x: 20, y: 20, width: 40, height: 30 }]);
    expect(contains(factsOf(changed).bounds, { x: 59, y: 49 })).toBe(true);
  });

  test('highlight, labels and vision change the picture as they say', async () => {
    const highlighted = await pictureOf(await agent.call('screenshot', { highlight: '100x50+200+200' }));
    expect([colourAt(highlighted, { x: 201, y: 225 }), colourAt(highlighted, { x: 250, y: 225 })]).toEqual([
      [255, 0, 0],
      [255, 255, 255],
    ]);
    const grey = colourAt(await pictureOf(await agent.call('screenshot', { vision: 'gray' })), centreOf(target));
    expect(new Set(grey).size).toBe(1);
    const [plain, labelled] = [await agent.call('screenshot'), await agent.call('screenshot', { labels: true })];
    const { regions } = await compare(plain.images[0]!, labelled.images[0]!);
    expect(regions.some((region) => contains(region, target))).toBe(true);
  });

  test('compare saves a reference, finds it the same, then shows what differs', async () => {
    expect(await agent.refusal('compare', { reference: 'scene.png' })).toContain('no such file');
    await agent.call('compare', { reference: 'scene.png', front: true, update: true });
    expect((await agent.call('compare', { reference: 'scene.png', front: true })).text).toContain('The same');
    await agent.call('click', centreOf(target));
    const differs = await agent.call('compare', { reference: 'scene.png', front: true });
    expect(differs.text).toContain('1200 pixels differ, in 40x30+20+20');
    expect(differs.images).toHaveLength(1);
  });

  test('a picture under --references is read, and never written', async () => {
    const { text } = await agent.call('compare', { reference: 'tk-light.png', front: true });
    expect(text).toContain('the reference is 344x181 and this is 600x400');
    expect(await agent.refusal('compare', { reference: `${references}/new.png`, update: true })).toContain(
      'may not write',
    );
  });

  test('record keeps what a batch does', async () => {
    const { text } = await agent.call('batch', {
      steps: [
        { tool: 'record', arguments: { action: 'start', path: 'clips/lamp.mp4', window: 'Scene' } },
        { tool: 'click', arguments: centreOf(target) },
        { tool: 'record', arguments: { action: 'stop' } },
      ],
    });
    const path = join(agent.dir, 'out/clips/lamp.mp4');
    expect(text).toContain(`Saved ${path}: 600x400`);
    expect(probe(path)).toMatchObject({ width: 600, height: 400 });
    expect(await agent.refusal('record', { action: 'stop' })).toContain('nothing is being recorded');
  });

  test('nothing is written outside the out folder', async () => {
    mkdirSync(join(agent.dir, 'out'), { recursive: true });
    symlinkSync('..', join(agent.dir, 'out/up'));
    for (const reference of ['../a.png', 'up/a.png', join(agent.dir, 'a.png')]) {
      expect(await agent.refusal('compare', { reference, update: true })).toContain('may not write');
      const path = reference.replace('.png', '.mp4');
      expect(await agent.refusal('record', { action: 'start', path })).toContain('may not write');
    }
    expect(readdirSync(agent.dir).sort()).toEqual(['out', 'programs']);
  });

  test('a picture of the front window has its place and the list of windows, and says when it is cut', async () => {
    await using agent = await connectToScene();
    expect(factsOf(await agent.call('screenshot', { window: 'Scene', stable_ms: 100 }))).toMatchObject({
      bounds: { x: 0, y: 0, width: 600, height: 400 },
      clipped: false,
      settled: true,
    });
    await agent.call('launch', { program: 'scene', args: ['1500', '300'], observe: 'none' });
    expect(factsOf(await agent.call('screenshot', { front: true }))).toMatchObject({
      width: 1280,
      clipped: true,
      windows: [{ title: 'Scene', width: 1500, pid: expect.any(Number) }, { width: 600 }],
    });
  });
});

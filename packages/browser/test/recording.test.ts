import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compare } from '@shotbox/pixels';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { offline } from '../../../test/support/chromium.js';
import { inFull } from '../../../test/support/full.js';
import { repetitions, tempDir } from '../../../test/support/scratch.js';
import { colourAt, startSite } from '../../../test/support/web.js';
import { dress, findChromium, frames, launch, pageErrors, sealed, serve, steady } from '../src/index.js';

let browser: Browser;
const home = sealed();
const fixtures = await serve(`${import.meta.dirname}/fixtures`);

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), env: home.env, args: [...steady, ...offline] });
});

afterAll(async () => {
  await browser.close();
  fixtures.close();
  home.close();
});

async function openPage(options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 320, height: 240 }, ...options });
  onTestFinished(() => context.close());
  return context.newPage();
}

async function recordMovingPage(seed: number) {
  const page = await openPage();
  const recording = await frames(page, { dir: tempDir(), fps: 25, epoch: '2030-05-06T07:08:09Z', seed });
  await page.goto(`${fixtures.url}/moving.html`);
  const dressing = await dress(page, { hold: 200 });
  await recording.run(200);
  recording.start();
  await recording.move(100, 30, 120);
  await dressing.caption('Hover');
  await recording.hold(480);
  const measured: unknown = await page.evaluate('measure()');
  const dir = await recording.end();
  await page.close();
  return { measured, files: readdirSync(dir).map((name) => `${dir}/${name}`) };
}

async function differences(a: string[], b: string[]) {
  return Promise.all(a.map(async (file, index) => (await compare(file, b[index]!)).differing));
}

test.each(inFull)(
  'everything in a page steps with the frames, and a run under load matches frame for frame',
  async () => {
    const calm = await recordMovingPage(7);
    const after800ms = {
      date: '2030-05-06T07:08:09.800Z',
      ticks: 8,
      keyframes: 200,
      shadow: 200,
      smil: 200,
      painted: 200,
    };
    expect(calm.measured).toEqual({ ...after800ms, hops: 5 });
    expect(calm.files).toHaveLength(15);
    expect(await differences(calm.files.slice(1), calm.files)).not.toContain(0);
    const hovered = await Promise.all(calm.files.map((file) => colourAt(readFileSync(file), 5, 30)));
    expect([hovered[0], hovered.at(-1), new Set(hovered).size]).toEqual(['#3366cc', '#ff0000', 6]);

    await using _load = launch('sh', ['-c', 'for core in 1 2 3; do while :; do :; done & done; wait']);
    for (let run = 0; run < repetitions(5); run++) {
      const loaded = await recordMovingPage(7);
      expect(await differences(calm.files, loaded.files)).toEqual(calm.files.map(() => 0));
    }
  },
);

test('time stands still between steps, adds up across short ones, and survives a timer that throws', async () => {
  using site = await startSite({ '/': '<script>setTimeout(() => { throw new RangeError("late") }, 10)</script>' });
  const [page, dir] = [await openPage(), tempDir()];
  for (const name of ['frame-00099.png', 'notes.txt']) writeFileSync(`${dir}/${name}`, '');
  const errors = pageErrors(page);
  const recording = await frames(page, { dir, fps: 30, epoch: 0, seed: 2 });
  await page.goto(site.url);
  const random = await page.evaluate('Math.random()');
  await expect(recording.end()).rejects.toThrow('no frame was kept');
  recording.start();
  for (let step = 0; step < 10; step++) await recording.hold(10);
  await page.reload();
  expect(await page.evaluate('[Date.now(), Math.random()]')).toEqual([100, random]);
  expect(readdirSync(dir)).toEqual(['frame-00001.png', 'frame-00002.png', 'frame-00003.png', 'notes.txt']);
  expect(errors.filter((error) => !error.includes('404'))).toEqual(['RangeError: late']);
});

test('the pointer and captions show above a dialog, come back after a reload, and go when removed', async () => {
  const html = '<dialog></dialog><script>document.querySelector("dialog").showModal()</script>';
  using site = await startSite({
    '/': (response) =>
      response.writeHead(200, { 'content-security-policy': "style-src 'none'" }).end(`<!doctype html>${html}`),
  });
  const page = await openPage();
  await page.goto(site.url);
  const bare = await page.screenshot();
  const drawn = async () => (await compare(bare, await page.screenshot({ animations: 'disabled' }))).regions;
  const dressing = await dress(page, { hold: 600_000 });
  await page.mouse.move(160, 120);
  const [dot] = await drawn();
  expect(dot).toEqual({ x: 148, y: 108, width: 24, height: 24 });
  await page.mouse.down();
  await expect.poll(async () => (await drawn())[0]?.width).toBeLessThan(18);
  await page.mouse.up();

  await page.reload();
  await dressing.caption('<b>Save</b>');
  expect(await drawn()).toEqual([dot, expect.objectContaining({ y: 169 })]);
  expect([await page.getByText('Save').count(), await page.evaluate('sessionStorage.length')]).toEqual([0, 0]);

  await dressing.remove();
  expect(await drawn()).toEqual([]);
  await page.reload();
  await page.mouse.move(50, 50);
  expect(await drawn()).toEqual([]);
});

test('pageErrors collects exceptions and console errors', async () => {
  const page = await openPage();
  const errors = pageErrors(page);
  await page.setContent('<script>console.warn("fine"); console.error("bad", 1); null.x</script>');
  await expect.poll(() => errors).toEqual(['bad 1', expect.stringMatching(/^TypeError: Cannot read/)]);
});

// The helpers as their users meet them: installed alone, in the example project, and in a script with a session.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { findExecutable } from '@shotbox/core/internal';
import { encodePng, type Bitmap } from '@shotbox/pixels';
import { frameAt } from '@shotbox/record';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import * as shotbox from 'shotbox';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { projectWith, readmeExample, tarballsOf } from '../support/install.js';
import { root, tempDir } from '../support/scratch.js';
import { colourAt, startSite } from '../support/web.js';

const script = (name: string) => `${import.meta.dirname}/fixtures/${name}`;
const colourIn = async (frame: Promise<Bitmap>, x: number, y: number) => colourAt(await encodePng(await frame), x, y);

test.each(inFull)(
  "installed alone, it brings no display's libraries, and its README's example runs",
  async () => {
    const dir = await projectWith(...(await tarballsOf('browser')));
    const installed = Object.keys(JSON.parse(readFileSync(`${dir}/package-lock.json`, 'utf8')).packages);
    expect(installed.filter((name) => /x11|dbus|xterm|pty|canvas|display|a11y|session/.test(name))).toEqual([]);
    expect(existsSync(`${dir}/node_modules/.bin/shotbox-serve`)).toBe(true);
    writeFileSync(`${dir}/example.mjs`, readmeExample('browser'));
    expect((await execa('node', ['example.mjs'], { cwd: dir })).stdout).toBe('hello.gif has 9 frames');
  },
  300_000,
);

test.each(inFull)(
  'the example project passes, and its GIF has the pointer, the captions and the ending',
  async () => {
    const cwd = `${root}examples/playwright`;
    await execa('node_modules/.bin/playwright', ['test', '--output', tempDir()], { cwd });
    const at = (ms: number, x: number, y: number) => colourIn(frameAt(`${cwd}/out/lights.gif`, ms), x, y);
    const [background, off] = [await at(0, 5, 300), await at(2200, 220, 120)];
    expect([background, off]).toEqual(['#f4f1ea', '#3c4866']);
    expect([await at(1300, 240, 254), await at(2200, 240, 254)]).toEqual([expect.stringMatching(/^#[12]/), background]);
    expect(await at(2200, 240, 140)).not.toBe(off);
  },
  300_000,
);

test('film cuts a video where it was told to start', async () => {
  // Playwright looks for an ffmpeg of its own, and the system's does as well.
  const dir = tempDir();
  const { browsers } = JSON.parse(readFileSync(`${root}node_modules/playwright-core/browsers.json`, 'utf8'));
  const folder = `${dir}/ffmpeg-${browsers.find(({ name }: { name: string }) => name === 'ffmpeg').revision}`;
  mkdirSync(folder);
  symlinkSync(findExecutable('ffmpeg')!, `${folder}/ffmpeg-linux`);
  await execa('node', [script('film.mjs')], { cwd: dir, env: { PLAYWRIGHT_BROWSERS_PATH: dir } });
  expect(await colourIn(frameAt(`${dir}/whole.gif`, 300), 50, 50)).not.toMatch(/^#0...f.$/);
  expect(await colourIn(frameAt(`${dir}/cut.gif`, 300), 50, 50)).toMatch(/^#0...f.$/);
});

test("accessible puts a page's tree on the session's bus", async () => {
  using site = await startSite({ '/': '<title>Shop</title><button>Buy now</button>' });
  const output = await workplace().ok('run', '--a11y', '--', 'node', script('accessible.mjs'), site.url);
  expect(output).toBe('clicked');
});

test('a GIF with no ffmpeg names the package, and leaves no file', async () => {
  const dir = tempDir();
  writeFileSync(`${dir}/frame-00001.png`, readFileSync(`${root}examples/playwright/tests/lights.png`));
  vi.stubEnv('PATH', dir);
  const made = shotbox.gif(dir, `${dir}/out.gif`).finally(() => vi.unstubAllEnvs());
  await expect(made).rejects.toThrow('sudo apt install ffmpeg');
  expect(readdirSync(dir)).toEqual(['frame-00001.png']);
});

test('importing shotbox gives every helper, and does not load Playwright', async () => {
  const names = 'serve checks pageErrors launch until gif sealed dress film frames steady accessible'.split(' ');
  const program = `const shotbox = require('shotbox');
    console.log(${JSON.stringify(names)}.filter((name) => !shotbox[name]), Object.keys(require.cache).some((path) => /playwright/.test(path)))`;
  expect((await execa('node', ['-e', program], { cwd: root })).stdout).toBe('[] false');
});

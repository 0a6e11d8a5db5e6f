import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPng } from '@shotbox/pixels';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { oneCore } from '../support/processes.js';
import { repetitions } from '../support/scratch.js';

test('a picture of a real editor has the same bytes each time, and nothing is left behind', async () => {
  const { dir, temp, ok } = workplace();
  writeFileSync(`${dir}/notes.md`, '# Notes\n\nThe same, every time.\n');
  const shoot = async () => {
    await ok('shoot', 'editor.png', '--window', 'Text Editor', '--', 'gnome-text-editor', 'notes.md');
    return readFileSync(`${dir}/editor.png`);
  };
  const first = await shoot();
  for (let round = 0; round < repetitions(5); round++) expect((await shoot()).equals(first)).toBe(true);
  const { width, data } = await readPng(`${dir}/editor.png`);
  expect(width).toBeLessThan(1280);
  expect(new Set(data).size).toBeGreaterThan(100);
  expect(readdirSync(temp)).toEqual([]);
});

test('waits run in order, then the crop is taken and the log is kept', async () => {
  const { dir, ok } = workplace();
  const script =
    'echo starting; touch made "$SHOTBOX_SCRATCH/ready"; exec xterm -bg red -T "view [2 of 3] — Zürich (1" -e sleep 600';
  const waits = ['file:made', 'ready', 'window:app=XTerm', 'stable:100ms'].flatMap((wait) => ['--wait', wait]);
  const picture = ['--window', 'view [2 of 3] — Zürich (1', '--crop', '20x10+50+50', '--settle', 0];
  await ok('shoot', 'new/x.png', ...waits, ...picture, '--log', 'logs/x.log', '--', 'sh', '-c', script);
  const { width, height, data } = await readPng(`${dir}/new/x.png`);
  expect([width, height, ...data.subarray(0, 3)]).toEqual([20, 10, 255, 0, 0]);
  expect(readFileSync(`${dir}/logs/x.log`, 'utf8')).toContain('starting\n');
});

test.each(inFull)('a wait that gives up says what was there, and leaves a picture of it', async () => {
  const { dir, run } = workplace();
  writeFileSync(`${dir}/x.png`, 'the old picture');
  const script = 'echo last words; xterm -T "My Editor" -e sleep 600';
  const args = ['--wait', 'window:My Editor', '--wait', 'window:Editor', '--timeout', 5];
  const { exitCode, stderr } = await run(['shoot', 'x.png', ...args, '--screen', 'portrait', '--', 'sh', '-c', script]);
  expect(stderr).toMatch(/^shotbox: no window matched "Editor" within 5s\n {2}windows: "My Editor" \(app xterm\)\n/);
  expect(stderr).toMatch(/try ".\*Editor.\*"\n {2}picture: x-failed.png\n$/);
  expect(exitCode).toBe(1);
  expect(await readPng(`${dir}/x-failed.png`)).toMatchObject({ width: 390, height: 844 });
  expect(readFileSync(`${dir}/x.png`, 'utf8')).toBe('the old picture');
});

test.each([
  ['fails', 'echo no display for me >&2; exit 3', /^shotbox: sh exited with status 3\n[^]*no display for me/],
  ['ends quietly', 'true', /^shotbox: sh exited with status 0\n/],
  ['leaves a child that ends too', 'sleep 0.3 &', /^shotbox: sh exited with status 0\n/],
])('a program that %s ends the wait at once', async (_, script, message) => {
  const { dir, run } = workplace();
  const args = ['--window', 'Never', '--timeout', '1h', '--failed', 'why.png'];
  const { exitCode, stderr } = await run(['shoot', 'x.png', ...args, '--', 'sh', '-c', script]);
  expect(stderr).toMatch(message);
  expect([exitCode, readdirSync(dir)]).toEqual([1, ['why.png']]);
});

test('an exit that was awaited is reported if it is a failure', async () => {
  const { run } = workplace();
  const failing = ['--wait', 'exit', '--', 'sh', '-c', 'echo oops; exit 3'];
  const reported = { stderr: expect.stringContaining('exited with status 3') };
  expect(await run(['shoot', 'x.png', ...failing])).toMatchObject({ exitCode: 1, ...reported });
  // A terminal's last screen shows the error, and is worth having.
  expect(await run(['shoot', 'x.png', '--terminal', '20x4', ...failing])).toMatchObject({ exitCode: 0, ...reported });
});

test('a crash on a terminal fails the shot, though a shell or a sandbox turns its signal into a status', async () => {
  const crashing = ['--wait', 'exit', '--', 'sh', '-c', 'sh -c "kill -SEGV \\$\\$"; exit $?'];
  expect(await workplace().run(['shoot', 'x.png', '--terminal', '20x4', ...crashing])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('exited with status 139'),
  });
});

test('a window that goes with the exit that was awaited is not waited for again', async () => {
  const { run } = workplace();
  const args = ['--window', 'Brief', '--wait', 'exit', '--timeout', '1h'];
  const script = 'xterm -T Brief -e sleep 600 & shotbox wait window Brief; shotbox wait stable; kill $!; wait';
  const { exitCode, stderr } = await run(['shoot', 'x.png', ...args, '--', 'sh', '-c', script]);
  expect(stderr).toMatch(/^shotbox: sh exited with status 0\n/);
  expect(exitCode).toBe(1);
});

test.each(inFull)(
  'waits for the focus, an announcement and text each hold the picture back until they are met',
  async () => {
    const { dir, ok } = workplace();
    const late = ['--a11y', '--window', 'Late', '--', '/usr/bin/python3', `${import.meta.dirname}/fixtures/late.py`];
    await ok('shoot', 'focus.png', '--wait', 'focus:Second', ...late);
    for (const wait of ['announce:Saved', 'shown:Status: done', 'match:focus.png']) {
      await ok('shoot', 'x.png', '--wait', wait, ...late);
      expect(readFileSync(`${dir}/x.png`).equals(readFileSync(`${dir}/focus.png`)), wait).toBe(true);
    }
  },
);

test('a launcher that forks and exits 0 does not end the wait', async () => {
  const { dir, ok } = workplace();
  await ok(
    'shoot',
    'x.png',
    '--window',
    'Late',
    '--',
    'sh',
    '-c',
    "setsid sh -c 'sleep 0.5; exec xterm -T Late' >/dev/null 2>&1 &",
  );
  expect(existsSync(`${dir}/x.png`)).toBe(true);
});

test.each(inFull)('a program that cannot get a processor is not taken to have finished drawing', async () => {
  const { dir, ok } = workplace();
  const hogs = `for n in 1 2 3 4 5 6 7 8; do timeout 0.8 taskset -c ${oneCore} sh -c 'while :; do :; done' & done`;
  const script = String.raw`${hogs}; touch started; wait; printf '\033[48;2;255;0;0m\033[2J'; sleep 600`;
  await ok(
    'shoot',
    'x.png',
    '--window',
    'app=XTerm',
    '--wait',
    'file:started',
    '--',
    'xterm',
    '-e',
    'sh',
    '-c',
    script,
  );
  const { width, data } = await readPng(`${dir}/x.png`);
  const at = 4 * (50 * width + 50);
  expect([...data.subarray(at, at + 3)]).toEqual([255, 0, 0]);
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPng } from '@shotbox/pixels';
import { workplace } from '../support/cli.js';
import { fullOnly, inFull } from '../support/full.js';
import { tempDir } from '../support/scratch.js';

describe.each([{ name: 'X11', flags: [] }, ...fullOnly({ name: 'Wayland', flags: ['--wayland'] })])(
  'on $name',
  ({ flags }) => {
    test('takes its steps in order, in its colours, and is cropped to cells', async () => {
      const { dir, ok } = workplace();
      const palette = Array.from({ length: 16 }, () => '#123456');
      writeFileSync(join(dir, 'tilix.json'), JSON.stringify({ 'background-color': '#fdf6e3', palette }));
      // The top left 10x2 cells are a block of colour, and the program then exits.
      const script = `printf '\\033[41m%10s\\n%10s\\033[m\\nName? '; read -r name; { stty size; echo "$name"; } >got; echo bye`;
      const steps = ['--when', 'Name\\?', '--type=-é\\e\\\\', '--sleep', '50ms', '--type', '\\r', '--when', 'bye'];
      const term = ['term', ...flags, '--size', '50x8', '--scheme', 'tilix.json', ...steps];

      await ok(...term, '--shoot', 'whole.png', '--log', 'logs/it is.log', '--', 'sh', '-c', script);
      expect(readFileSync(join(dir, 'got'), 'utf8')).toBe('8 50\n-é\x1b\\\n');
      expect(readFileSync(join(dir, 'logs/it is.log'), 'utf8')).toMatch(/^Script started.*\n\x1b\[41m {10}\r\n/s);
      const whole = await readPng(join(dir, 'whole.png'));
      expect([...whole.data.subarray(-4)]).toEqual([0xfd, 0xf6, 0xe3, 255]);

      await ok(...term, '--shoot', 'part.png', '--crop', '10x2', '--', 'sh', '-c', script);
      const part = await readPng(join(dir, 'part.png'));
      expect([part.width * 5, part.height * 4]).toEqual([whole.width, whole.height]);
      expect(new Set(Buffer.from(part.data).toString('hex').match(/.{8}/g))).toEqual(new Set(['123456ff']));
    });
  },
);

test('in a session, it is a window with a title that takes real keys', async () => {
  const { dir, ok } = workplace();
  const script = `
    shotbox term --title Mine --font 'Monospace 20' --size 20x3 --when go -- sh -c 'echo go; head -n 1 >typed' &
    shotbox wait ready; shotbox wait window Mine; shotbox windows --json; shotbox type 'héllo
'
    until [ -s typed ]; do sleep 0.05; done; shotbox close Mine; wait $!`;
  const [window] = JSON.parse(await ok('run', '--', 'sh', '-ec', script));
  expect(window).toMatchObject({ title: 'Mine', app: 'shotbox-term' });
  expect(window.width).toBeGreaterThan(20 * 14);
  expect(readFileSync(join(dir, 'typed'), 'utf8')).toBe('héllo\n');
});

test('says what went wrong', async () => {
  const { dir, run } = workplace({ DISPLAY: '', WAYLAND_DISPLAY: '' });
  const failure = async (...args: string[]) => {
    const { exitCode, stderr } = await run(['term', ...args]);
    return `${exitCode} ${String(stderr)}`;
  };
  expect(await failure('--', 'true')).toMatch(/^2 .*there is no display/s);
  expect(await failure('--park', '--', 'true')).toMatch(/^2 .*--park goes with --shoot/);
  expect(await failure('--shoot', 'a.png', '--scheme', 'absent.json', '--', 'true')).toMatch(
    /^2 .*cannot read absent.json/,
  );
  expect(await failure('--shoot', 'a.png', '--', 'no-such-program')).toBe(
    '2 shotbox: no-such-program: command not found\n',
  );
  expect(existsSync(join(dir, 'a.png'))).toBe(false);
});

test('a step that can never be taken is explained', async () => {
  const script = `
    shotbox term --when never -- echo oops 2>said &
    until grep exited said; do sleep 0.05; done; shotbox wait window shotbox-term`;
  const said = await workplace().ok('run', '--', 'sh', '-ec', script);
  expect(said).toContain('the program has exited without showing "never"; its last line is "oops"');
});

test('in a sandbox, it reads its scheme and writes its log, and no other file', async () => {
  const { dir, ok } = workplace();
  const scheme = join(tempDir(), 'light.json');
  writeFileSync(scheme, '{"background": "#fdf6e3"}');
  const flags = ['--shoot', 'a.png', '--sandbox', '--scheme', scheme, '--log', 'logs/a.log', '--when', 'tried'];
  await ok('term', ...flags, '--', 'sh', '-c', 'touch logs/other; echo tried');
  expect(readFileSync(join(dir, 'logs/a.log'), 'utf8')).toContain('Read-only file system');
  expect([...(await readPng(join(dir, 'a.png'))).data.subarray(-4)]).toEqual([0xfd, 0xf6, 0xe3, 255]);
});

test.each(inFull)('a font that is not installed is warned of, and one that is, is not', async () => {
  const { run } = workplace();
  const shoot = (font: string) => run(['term', '--shoot', 'a.png', '--font', font, '--', 'echo', 'hi']);
  const [absent, present] = await Promise.all([shoot('Nonesuch Mono 12'), shoot('dejavu sans mono Bold 12')]);
  expect([absent.exitCode, absent.stderr]).toEqual([0, expect.stringContaining('no font is named "Nonesuch Mono"')]);
  expect([present.exitCode, present.stderr]).toEqual([0, '']);
});

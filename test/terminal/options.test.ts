import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { compare, readPng } from '@shotbox/pixels';
import { call } from '@shotbox/session/internal';
import { Session } from 'shotbox';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { root } from '../support/scratch.js';
import { probe } from '../support/videos.js';

describe('shoot', () => {
  test('needs no tool of the system, and takes a scheme, a font, a crop and a log', async () => {
    const { dir, run } = workplace();
    mkdirSync(join(dir, 'bin'));
    symlinkSync(process.execPath, join(dir, 'bin/node'));
    writeFileSync(join(dir, 'light.json'), '{"foreground": "#000000", "background": "#fdf6e3"}');
    const flags = '--terminal 40x5 --scheme light.json --font 22 --crop-cells 10x2 --log all.log --wait text:hello';
    const program = ['/bin/sh', '-c', 'printf "\\033[1mhello \u{10fffd}"; exit 3'];
    const args = [`${root}dist/shotbox.cjs`, 'shoot', 'a.png', ...flags.split(' '), '--', ...program];
    const { stderr } = await execa(process.execPath, args, { cwd: dir, env: { PATH: join(dir, 'bin') } });
    expect(stderr).toMatch(/missing glyph: no font has .* \(U\+10FFFD\)/);
    const picture = await readPng(join(dir, 'a.png'));
    expect(picture).toMatchObject({ width: 170, height: 68 });
    expect([...picture.data.subarray(-4)]).toEqual([0xfd, 0xf6, 0xe3, 255]);
    expect(readFileSync(join(dir, 'all.log'), 'utf8')).toBe('\x1b[1mhello \u{10fffd}');

    writeFileSync(join(dir, 'light.json'), '{"background":\n"mauve"}');
    const refused = await run(['shoot', 'a.png', '--terminal', '40x5', '--scheme', 'light.json', '--', 'true']);
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('light.json, line 2: background') });
    expect(await readPng(join(dir, 'a.png'))).toEqual(picture);
  });

  test.each(inFull)('gives the same picture with tmux as without, of a program that is slow to start', async () => {
    const { dir, ok } = workplace();
    const game = ['--', 'sh', '-c', `sleep 0.5; exec '${root}examples/curses/crates.py'`];
    await ok('shoot', 'direct.png', '--terminal', '40x13', ...game);
    await ok('shoot', 'tmux.png', '--terminal', '40x13', '--tmux', '--wait', 'text:Restart', ...game);
    expect(await compare(join(dir, 'direct.png'), join(dir, 'tmux.png'))).toMatchObject({ same: true });
  });

  test('fails with the screen when the text does not come', async () => {
    const { dir, run } = workplace();
    const { exitCode, stderr } = await run([
      'shoot',
      'a.png',
      '--terminal',
      '40x5',
      '--wait',
      'text:never',
      '--',
      'echo',
      'other',
    ]);
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/echo exited with status 0.*other/s)]);
    expect([existsSync(join(dir, 'a.png')), existsSync(join(dir, 'a-failed.png'))]).toEqual([false, true]);
  });

  test.each([
    ['--terminal 1001x5', 'the limit is 1,000'],
    ['--terminal wide', 'give COLSxROWS'],
    ['--terminal 40x5 --a11y', 'cannot take --a11y'],
    ['--tmux-target work --tmux-socket absent --sandbox', 'that pane is outside it'],
    ['--terminal 40x5 --screen 800x600', 'a terminal is sized in cells'],
    ['--wayland --xephyr', '--wayland cannot go with --xephyr'],
    ['--font 12', 'add --terminal'],
  ])('refuses %s', async (flags, problem) => {
    const { exitCode, stderr } = await workplace().run(['shoot', 'a.png', ...flags.split(' '), '--', 'true']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(problem)]);
  });
});

test('resize is in cells, what has scrolled off is gone, and ANSI and video come out', async () => {
  const { dir, ok } = workplace();
  const script = `
    shotbox spawn -- sh -c 'seq -f "line %02g" 50; read go; printf "\\033[31m"; stty size' >/dev/null
    shotbox wait text 'line 50'
    shotbox wait text 'line 01' --timeout 0.1 || echo "gone: $?"
    shotbox resize 30x6
    shotbox key Enter
    shotbox wait text '6 30'
    shotbox snapshot --ansi
    shotbox record a.mp4 --seconds 0.3`;
  const output = await ok('run', '--terminal', '20x10', '--', 'sh', '-ec', script);
  expect(output).toMatch(/^gone: 1\nline 48\nline 49\nline 50\n\n\x1b\[31m6 30\x1b\[0m$/m);
  expect(probe(join(dir, 'a.mp4'))).toMatchObject({ width: 270, height: 108 });
});

test('a sandboxed program has its terminal, and cannot reach tmux', async () => {
  await using session = await Session.start({ terminal: '200x5', tmux: true, sandbox: true });
  const [, , socket] = (await session.terminal.attachCommand())!;
  const program = await session.spawn(['sh', '-c', 'test -e "$0"; echo "socket $?" >/dev/tty; exec cat', socket!]);
  await session.wait.text('socket 1');
  await session.keyboard.press('ctrl+c');
  expect(await program.wait()).toMatchObject({ status: 130 });
});

test.each(inFull)(
  '100 MB of output keeps the session answering, and is not kept',
  async () => {
    await using session = await Session.start({ terminal: '120x40' });
    const { pid } = await call(session.calls, 'info', {});
    const peakMb = () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
    const flood = (megabytes: number) => `yes ${'0123456789'.repeat(11)} | head -c ${megabytes}000000`;
    const program = await session.spawn([
      'sh',
      '-c',
      `${flood(30)}; echo warm; read go; ${flood(70)}; echo; echo all done`,
    ]);
    await session.wait.text('warm', { timeoutMs: 100_000 });
    const warmMb = peakMb();
    await session.keyboard.press('Enter');
    expect(await session.terminal.text()).not.toContain('all done');
    await session.wait.text('all done', { timeoutMs: 200_000 });
    // Keeping it would take 70 MB more.
    expect(peakMb() - warmMb).toBeLessThan(45);
    expect((await program.output()).length).toBeLessThanOrEqual(1024 * 1024);
  },
  300_000,
);

test('a program that is only in a mount can be put on the terminal', async () => {
  const { dir, ok } = workplace();
  writeFileSync(join(dir, 'greet'), '#!/bin/sh\necho "from $0"\n', { mode: 0o755 });
  const flags = ['--terminal', '40x5', '--mount', '.:/tmp/app:ro', '--wait', 'text:from /tmp/app/greet'];
  await ok('shoot', 'a.png', ...flags, '--', '/tmp/app/greet');
  expect(existsSync(join(dir, 'a.png'))).toBe(true);
});

test('keys reach the program though a person has scrolled back in tmux', async () => {
  await using session = await Session.start({ terminal: '40x5', tmux: true });
  const [, , socket] = (await session.terminal.attachCommand())!;
  await session.spawn(['sh', '-c', 'read line; echo "got $line"']);
  await execa('tmux', ['-S', socket!, 'copy-mode']);
  await session.keyboard.type('left: a quart\n');
  await session.wait.text('got left: a quart');
  expect(await session.terminal.text()).toBe('left: a quart\ngot left: a quart');
});

test('input to a tmux pane that takes none is refused', async () => {
  await using session = await Session.start({ terminal: '40x5', tmux: true });
  const [, , socket] = (await session.terminal.attachCommand())!;
  await session.spawn(['sh', '-c', 'read line; echo "got $line"']);
  await execa('tmux', ['-S', socket!, 'select-pane', '-d']);
  await expect(session.keyboard.type('lost')).rejects.toThrow('has its input turned off');
  await expect(session.terminal.paste('lost')).rejects.toThrow('has its input turned off');
  await execa('tmux', ['-S', socket!, 'select-pane', '-e']);
  await session.keyboard.type('kept\n');
  await session.wait.text('got kept');
});

test('a running session is not reused as one of another size, back end or sandbox', async () => {
  const { dir, run, ok } = workplace();
  mkdirSync(join(dir, 'in'));
  await ok('start', '--name', 'open', '--terminal', '40x5');
  await ok('start', '--name', 'shut', '--terminal', '40x5', '--mount', 'in');
  for (const [flags, problem] of [
    ['open --sandbox', 'without --sandbox'],
    ['open --no-network', 'without --no-network'],
    ['open --tmux', 'without --tmux'],
    ['open --trace steps', 'without --trace'],
    ['open --terminal 40x6', 'with --terminal 40x5'],
    ['open --screen portrait', 'on the terminal back end'],
    ['shut --mount in:ro', 'with other mounts'],
  ] as const) {
    const { exitCode, stderr } = await run(['start', '--reuse', '--name', ...flags.split(' ')]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`already running, ${problem}`)]);
  }
  expect(await ok('start', '--reuse', '--name', 'shut', '--terminal', '40X5', '--mount', join(dir, 'in'))).toBe('shut');
});

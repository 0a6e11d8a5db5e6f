// vim, htop and the curses example, each by command line, library and MCP.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shellWord } from '@shotbox/core/internal';
import { decodePng, readPng } from '@shotbox/pixels';
import { Session } from 'shotbox';
import { connect } from '../mcp/agent.js';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { root, tempDir } from '../support/scratch.js';

const crates = `${root}examples/curses/crates.py`;
const solution = 'Right Right Right Left Left Down Right Right Right'.split(' ');
const letter = 'Grüße; a<b>c|d \\ #{c} Enter 日本\n';

/** The row of htop's list that is selected: the one that is highlighted between its heading and its function keys. */
function selectedRow(snapshot: string) {
  const rows = [...snapshot.matchAll(/highlighted: row (\d+), column \d+ "\d+ /g)].map(([, row]) => Number(row));
  expect(rows, snapshot).toHaveLength(1);
  return rows[0]!;
}

describe('by command line', () => {
  test('vim edits and saves a file, in tmux', async () => {
    const { dir, ok, run } = workplace();
    const start = ['start', '--name', 'ed', '--reuse', '--terminal', '60x10', '--tmux'];
    const started = await run(start);
    expect(started).toMatchObject({ stdout: 'ed\n', stderr: expect.stringMatching(/to attach: tmux -S \S+ attach/) });
    const inEd = (...args: string[]) => ok('--session', 'ed', ...args);
    const pid = await inEd('spawn', '--', 'vim', 'letter.txt');
    expect(await run(start)).toMatchObject({ stdout: 'ed\n', stderr: started.stderr });
    await inEd('wait', 'text', 'letter.txt');
    await inEd('type', `i${letter.trimEnd()}\x1b:wq\n`);
    expect(await inEd('wait', 'exit', pid)).toBe('0');
    expect(readFileSync(join(dir, 'letter.txt'), 'utf8')).toBe(letter);
  });

  test.each(inFull)("htop's selection moves", async () => {
    const { ok } = workplace();
    const script = 'shotbox spawn -- htop -d 600; shotbox wait text F10; shotbox snapshot; shotbox key Down Down';
    const [before, after] = (
      await ok(
        'run',
        '--terminal',
        '100x30',
        '--',
        'sh',
        '-ec',
        `${script}; echo CUT; shotbox wait idle; shotbox snapshot`,
      )
    ).split('CUT');
    expect(selectedRow(after!)).toBe(selectedRow(before!) + 2);
  });

  test('the curses example is won', async () => {
    const { dir, ok } = workplace();
    const output = await ok('run', '--terminal', '40x13', '--', `${root}examples/curses/play.sh`);
    expect(output).toContain('Solved in 9 moves');
    expect(output).toContain('highlighted: row 10, column 3 "Restart"');
    expect((await readPng(join(dir, 'out/crates.png'))).width).toBeGreaterThan(40 * 9);
  });
});

describe('by library', () => {
  test('vim takes a paste as text, and htop and the game take keys and clicks', async () => {
    const cwd = tempDir();
    await using session = await Session.start({ terminal: '100x30' });
    const { keyboard, mouse, terminal, wait } = session;

    const vim = await session.spawn(['vim', '-c', 'set autoindent', 'code.txt'], { cwd });
    await wait.text('code.txt');
    await keyboard.type('i');
    await terminal.paste('  one\n  two');
    await keyboard.press('Escape');
    await keyboard.type(':wq\n');
    expect(await vim.wait()).toMatchObject({ status: 0 });
    expect(readFileSync(join(cwd, 'code.txt'), 'utf8')).toBe('  one\n  two\n');

    const htop = await session.spawn(['htop', '-d', '600']);
    await wait.text('F10');
    const selected = async () => (await terminal.view()).highlights.find(({ text }) => /^\d+ /.test(text))?.row;
    const first = (await selected())!;
    await keyboard.press('Down');
    await expect.poll(selected).toBe(first + 1);
    await mouse.click(300, first * 18 + 9);
    await expect.poll(selected).toBe(first);
    await htop.kill();

    const game = await session.spawn([crates]);
    await wait.text('Moves: 0');
    for (const key of solution) await keyboard.press(key);
    await wait.text(/solved in 9/i);
    expect((await terminal.cells())[4]![13]).toMatchObject({ text: '[', foreground: '#4e9a06', bold: true });
    await keyboard.press('q');
    expect(await game.wait()).toMatchObject({ status: 0 });
  });
});

describe('by MCP', () => {
  test('vim, htop and the game', async () => {
    const file = join(tempDir(), 'letter.txt');
    const more = `vim = vim {args}\nhtop = htop -d 600\ncrates = ${shellWord(crates)}\n`;
    await using agent = await connect([], { more });
    await agent.call('start_session', { backend: 'terminal', screen: '100x30' });

    await agent.call('launch', { program: 'vim', args: [file], wait_for: 'letter.txt' });
    expect((await agent.call('type', { text: `i${letter.trimEnd()}` })).text).toContain('Grüße');
    await agent.call('key', { keys: 'Escape' });
    expect(existsSync(file)).toBe(false);
    await agent.call('type', { text: ':wq', submit: true });
    await expect.poll(async () => (await agent.call('status')).text).toMatch(/exited|"status": ?0/);
    expect(readFileSync(file, 'utf8')).toBe(letter);

    await agent.call('launch', { program: 'htop', wait_for: 'F10' });
    const before = selectedRow((await agent.call('snapshot')).text);
    expect(selectedRow((await agent.call('key', { keys: 'Down Down', observe: 'snapshot' })).text)).toBe(before + 2);
    await agent.call('click', { text: 'Quit' });

    await expect
      .poll(async () => (await agent.attempt('launch', { program: 'crates', wait_for: 'Moves' })).failed)
      .toBe(false);
    expect((await agent.call('key', { keys: solution.join(' ') })).text).toContain('Solved in 9 moves');
    const { images } = await agent.call('screenshot');
    expect(await decodePng(images[0]!)).toMatchObject({ width: 900, height: 540 });
  });
});

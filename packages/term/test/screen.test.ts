import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Terminal } from '@shotbox/term';
import { tempDir } from '../../../test/support/scratch.js';
import { links, openTerminal, deadline } from './open-terminal.js';

const [begin, end] = ['\\033[?2026h', '\\033[?2026l'];

describe.each(links)('$name', ({ tmux }) => {
  test('the last screen and the status outlast the program, until the next one', async () => {
    const { terminal, waitFor, show } = await openTerminal({ tmux, size: '30x5' });
    const program = await terminal.spawn(['sh', '-c', 'stty size </dev/tty; stty raw; printf "\\033[31mbye"; exit 3']);
    expect(await program.exited).toMatchObject({ status: 3 });
    expect(await waitFor('bye')).toBe('5 30\nbye');
    expect(program.output()).toBe('5 30\r\n\x1b[31mbye');
    await expect(terminal.spawn(['no-such-program'])).rejects.toThrow('command not found');
    expect(await terminal.text()).toBe('5 30\nbye');
    await show('one\ntwo');
    await waitFor('two');
    expect(await terminal.ansi()).toBe('one\ntwo');
  });

  test('what has scrolled off is not on the screen, until the wheel brings it back', async () => {
    const { terminal, waitFor } = await openTerminal({ tmux, size: '20x10' });
    await terminal.spawn(['sh', '-c', 'seq -f "line %02g" 50; echo a long line that runs over the edge']);
    await waitFor('line 50');
    await waitFor('that runs over the edge');
    await expect(waitFor('line 01', 100)).rejects.toThrow(/no text matched "line 01".*the screen:.*line 50/s);
    await terminal.pointer.scroll(0, -20);
    await waitFor('line 01');
  });

  test('a program hears of a new size, and holds the terminal alone', async () => {
    const { terminal, waitFor } = await openTerminal({ tmux });
    await terminal.spawn(['sh', '-c', 'trap "stty size" WINCH; echo started; while :; do sleep 0.05; done']);
    await waitFor('started');
    await terminal.resize({ columns: 50, rows: 12 });
    await waitFor('12 50');
    expect(terminal.size).toEqual({ width: 450, height: 216 });
    await expect(terminal.spawn(['true'])).rejects.toThrow('is still on the terminal');
    await expect(terminal.resize({ columns: 1001, rows: 5 })).rejects.toThrow('the limit is 1,000');
  });

  test('a frame is read when it has ended, though the next begins at once', async () => {
    const { terminal, waitFor, key } = await openTerminal({ tmux });
    const script = `stty -echo; printf old; read x; printf '${begin}\\rhalf'; read x; printf ' and whole${end}${begin}\\033[2J'; read x`;
    const program = await terminal.spawn(['sh', '-c', script]);
    await waitFor('old');
    await key('Return');
    await expect.poll(() => program.output()).toContain('half');
    const reading = terminal.text();
    await key('Return');
    expect(await reading).toBe('half and whole');
  });

  test('closing its window hangs up on the program', async () => {
    const { terminal } = await openTerminal({ tmux });
    const cat = await terminal.spawn(['cat']);
    await terminal.windows.close(cat.pid);
    expect(await cat.exited).toMatchObject({ signal: 'SIGHUP' });
    expect(await terminal.windows.list()).toEqual([]);
  });

  test('bad UTF-8 and absurd sequences do no harm', async () => {
    const { terminal, waitFor } = await openTerminal({ tmux });
    const absurd = [...'LMSTIZb'].map((final) => `x\\033[2000000000${final}`).join('');
    await terminal.spawn([
      'printf',
      `${absurd}\\033[2J\\033[Ha\\377\\300\\200\\342\\202b\\355\\240\\200c\\nstill here`,
    ]);
    expect(await waitFor('still here')).toMatch(/^a\ufffd*b\ufffd*c\nstill here$/);
    expect((await terminal.capture()).bitmap.width).toBe(720);
  });
});

test('a program is told that frames are known, and one that never ends its frame is still read', async () => {
  const { terminal, waitFor } = await openTerminal();
  await terminal.spawn(['sh', '-c', `stty raw -echo; printf '\\033[?2026$p${begin}'; exec cat -v`]);
  expect(await waitFor('2026')).toBe('^[[?2026;2$y');
});

test('cells, highlights, words and ANSI say the same of a screen', async () => {
  const { terminal, show } = await openTerminal({ size: '20x4' });
  await show(
    '\x1b]2;A title\x07\x1b[1;31ma\x1b[0;3;38;5;196;48;2;1;2;3mb\x1b[0m 日e\u0301🥲!\n│\x1b[7m chosen \x1b[0m│\x1b[6 q',
  );
  const [row = []] = await terminal.cells();
  expect(row.slice(0, 9).map(({ text }) => text)).toEqual(['a', 'b', ' ', '日', '', 'e\u0301', '🥲', '', '!']);
  expect(row[0]).toMatchObject({ foreground: '#cc0000', background: '#1e1e1e', bold: true, italic: false });
  expect(row[1]).toMatchObject({ foreground: '#ff0000', background: '#010203', bold: false, italic: true });
  expect(await terminal.view()).toMatchObject({
    cursor: { row: 1, column: 10, visible: true, shape: 'bar' },
    highlights: [
      { row: 0, column: 1, text: 'b' },
      { row: 1, column: 1, columns: 8, text: 'chosen' },
    ],
  });
  expect(await terminal.words()).toContainEqual({ text: 'chosen', x: 18, y: 18, width: 54, height: 18 });
  expect(await terminal.windows.list()).toMatchObject([{ title: 'A title', apps: ['printf'] }]);

  const [cells, ansi] = [await terminal.cells(), await terminal.ansi()];
  await show(ansi);
  expect(await terminal.cells()).toEqual(cells);
});

test("a person's tmux command reaches the program, and a shell's window name is not printed", async () => {
  const { terminal, waitFor } = await openTerminal({ tmux: true });
  await terminal.spawn(['sh', '-c', 'printf %s "$0"; exec cat', '\x1bkname\x1b\\']);
  execFileSync('tmux', [...terminal.attachCommand!.slice(1, -1), 'send-keys', 'hello']);
  expect(await waitFor('hello')).toBe('hello');
});

describe("somebody's tmux", () => {
  function startTheirs() {
    const tmuxSocket = join(tempDir(), 'tmux');
    const tmux = (...args: string[]) => execFileSync('tmux', ['-u', '-S', tmuxSocket, ...args], { encoding: 'utf8' });
    const script = 'printf "\\033[32mearlier é\\033[m\\n%%end 1 1 1\\n\\033[?1h"; exec cat -v';
    tmux('-f', '/dev/null', 'new-session', '-d', '-s', 'work-2', '-x', '60', '-y', '9', 'sh', '-c', script);
    const serverPid = Number(tmux('display', '-p', '#{pid}'));
    onTestFinished(() => void process.kill(serverPid));
    return { tmuxSocket, tmux };
  }

  test('is driven as it is, and left running', async () => {
    const { tmuxSocket, tmux } = startTheirs();
    const state = () => tmux('list-panes', '-a', '-F', '#{pane_pid} #{pane_width}x#{pane_height}') + tmux('showenv');
    const before = state();
    const { terminal, seal, waitFor, type, key } = await openTerminal({ tmuxSocket, tmuxTarget: 'work-2' });
    await waitFor('earlier é\n%end 1 1 1');
    expect(terminal.grid.columns).toBe(60);
    expect((await terminal.cells())[0]![0]).toMatchObject({ text: 'e', foreground: '#4e9a06' });
    await type('a; b \\ #{c} Enter');
    await key('Up');
    await terminal.drain(deadline());
    await waitFor('a; b \\ #{c} Enter^[OA');
    await expect(terminal.spawn(['true'])).rejects.toThrow('type the command');
    await terminal[Symbol.asyncDispose]();
    await seal.close();
    expect(state()).toBe(before);
    expect(tmux('capture-pane', '-p')).toContain('a; b \\ #{c} Enter');
  });

  test('is read between frames', async () => {
    const { tmuxSocket, tmux } = startTheirs();
    const script = `stty -echo; printf old; read x; printf '${begin}\\rhalf'; read x; printf ' and whole${end}'; read x`;
    tmux('new-session', '-d', '-s', 'frames', 'sh', '-c', script);
    const { terminal, waitFor } = await openTerminal({ tmuxSocket, tmuxTarget: 'frames' });
    await waitFor('old');
    tmux('send-keys', '-t', 'frames', 'Enter');
    await expect.poll(() => tmux('capture-pane', '-p', '-t', 'frames')).toContain('half');
    const reading = terminal.text();
    await terminal.keys.type('\n', deadline());
    expect(await reading).toBe('half and whole');
  });

  test('is found by its whole name, and its end is noticed', async () => {
    const { tmuxSocket, tmux } = startTheirs();
    await expect(openTerminal({ tmuxSocket, tmuxTarget: 'work' })).rejects.toThrow(/no "work".*sessions: "work-2"/s);
    const { terminal } = await openTerminal({ tmuxSocket, tmuxTarget: 'work-2:0.0' });
    tmux('split-window', 'cat', ';', 'kill-pane', '-t', '0');
    await expect(terminal.text()).rejects.toThrow('its pane has closed');
  });
});

test('the package runs a program by itself', async () => {
  await using terminal = await Terminal.run(['sh', '-c', 'read name; echo "Hello, $name"'], { size: '40x5' });
  await terminal.type('Zoëë');
  await terminal.key('BackSpace', 'Enter');
  expect(await terminal.waitForText(/hello/i)).toBe('Zoë\nHello, Zoë');
  expect(await terminal.exited).toMatchObject({ status: 0 });
  expect(await terminal.picture()).toMatchObject({ width: 360, height: 90 });
});

// Both contests go through a library session, whose host is another process.
//
// A key: a program prints a new number for each byte that it reads. Ours is `keyboard.type` and `wait.text`; the peer is
// `tmux send-keys`, then `tmux capture-pane` again and again with no pause until the number shows.
//
// A frame: the same 120x40 screen of coloured text. Ours is `capture` to a file, drawn afresh each time; the peer is
// ImageMagick's `import` of an xterm in the same font, on Xvfb.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Session } from 'shotbox';
import { contest, type Row } from './measure.js';

const run = promisify(execFile);
const counter = ['bash', '-c', 'n=0; while echo "key $n."; read -rsn1; do n=$((n + 1)); done'];

async function keyToText(dir: string): Promise<Row> {
  await using session = await Session.start({ terminal: '120x40' });
  await session.spawn(counter);
  await session.wait.text('key 0.');

  // The peer's server is a program of a second session, so that it ends with that.
  await using holder = await Session.start({ terminal: '80x24' });
  const socket = join(dir, 'tmux');
  const tmux = async (...args: string[]): Promise<string> => (await run('tmux', ['-N', '-S', socket, ...args])).stdout;
  await holder.spawn(['tmux', '-D', '-S', socket, '-f', '/dev/null']);
  await holder.wait.file(socket);
  await tmux('new-session', '-d', '-x', '120', '-y', '40', ...counter);
  const tmuxShows = async (text: string): Promise<void> => {
    while (!(await tmux('capture-pane', '-p')).includes(text)) continue;
  };
  await tmuxShows('key 0.');

  const sent = { ours: 0, theirs: 0 };
  return await contest({
    work: 'A key to the updated text, on a terminal',
    peer: '`tmux send-keys`, polling `capture-pane`',
    rounds: 101,
    goal: 3,
    async ours() {
      await session.keyboard.type('x');
      await session.wait.text(`key ${++sent.ours}.`);
    },
    async theirs() {
      await tmux('send-keys', 'x');
      await tmuxShows(`key ${++sent.theirs}.`);
    },
  });
}

function colouredScreen(): string {
  const words = 'sealed display window keyboard pointer 1280 capture 0x7f3a snapshot terminal /usr/bin 42.0'.split(' ');
  const row = (index: number): string =>
    Array.from({ length: 12 }, (_, place) => {
      const word = words[(index * 5 + place * 7) % words.length]!;
      return `\x1b[${index % 9 === 0 ? '7;' : ''}${31 + ((index + place) % 7)}m${word.padEnd(10)}\x1b[m`;
    }).join('');
  return Array.from({ length: 40 }, (_, index) => row(index)).join('\n');
}

async function frameToPng(dir: string): Promise<Row> {
  const screen = join(dir, 'screen');
  await writeFile(screen, colouredScreen());
  const show = ['sh', '-c', 'cat "$0"; exec sleep 600', screen];
  await using terminal = await Session.start({ terminal: '120x40' });
  await terminal.spawn(show);
  await terminal.wait.text('snapshot');

  await using display = await Session.start();
  await display.spawn([
    'xterm',
    '-geometry',
    '120x40',
    '-fa',
    'DejaVu Sans Mono:pixelsize=15',
    '-bg',
    'black',
    '-e',
    ...show,
  ]);
  const { id } = await display.wait.window('app=xterm');
  await display.wait.stable();

  return await contest({
    work: 'A 120×40 terminal to a PNG',
    peer: '`import` of an xterm',
    rounds: 21,
    goal: 3,
    ours: () => terminal.capture(join(dir, 'ours.png')),
    theirs: () => run('import', ['-silent', '-window', String(id), join(dir, 'theirs.png')], { env: display.env }),
  });
}

export default async function* terminalRows(): AsyncIterable<Row> {
  const dir = await mkdtemp(join(tmpdir(), 'sbbench-'));
  try {
    yield await keyToText(dir);
    yield await frameToPng(dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

import { connect } from 'node:net';
import { join } from 'node:path';
import {
  builtPath,
  childEnvironment,
  Cleanup,
  polling,
  printable,
  quote,
  requireTool,
  ShotboxError,
  until,
  type Deadline,
} from '@shotbox/core/internal';
import type { Seal } from '@shotbox/seal';
import { statOf } from '@shotbox/seal/internal';
import type { Emulator } from '../emulator/emulator.js';
import { hexOf } from '../rgb.js';
import { JoinedPane } from './joined-pane.js';
import { OwnPane } from './own-pane.js';
import { TmuxControl, tmuxTool } from './tmux-control.js';
import { Tty } from './tty.js';

function accepts(socket: string): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = connect(socket, () => resolve(Boolean(probe.destroy()))).on('error', () => resolve(false));
  });
}

function poll(deadline: Deadline, notYet: string, test: () => boolean | Promise<boolean>): Promise<true> {
  return until<true>(deadline, polling(5), async () => ((await test()) ? { found: true } : { notYet }));
}

/** A tmux server of the session's own, with one pane that is free for a program of the keeper's. */
export async function startTmux(seal: Seal, emulator: Emulator, deadline: Deadline): Promise<OwnPane> {
  await using cleanup = new Cleanup();
  const socket = join(seal.controlDir, 'tmux');
  const args = ['-D', '-u', '-S', socket, '-f', '/dev/null'];
  const ready = (starting: Deadline): Promise<true> => poll(starting, 'tmux was not ready', () => accepts(socket));
  cleanup.use(await seal.startServer({ tool: tmuxTool, args, ready }, deadline));

  const holder = [process.execPath, builtPath(import.meta.url, 'tmux-pane-holder.js')];
  const { columns, rows } = emulator.grid;
  const session = ['new-session', '-s', 'shotbox', '-x', String(columns), '-y', String(rows)];
  const control = cleanup.use(new TmuxControl(['-S', socket, ...session, ...holder], seal.env));
  await deadline.race(control.attached);
  const { foreground, background } = emulator.colours.scheme;
  const [[found = '']] = await deadline.race(
    Promise.all([
      control.run("display-message -p '#{pane_id} #{pane_pid} #{pane_tty}'"),
      control.run('set-option -g status off'),
      // These are the colours that tmux gives a program that asks.
      control.run(`set-option -g window-style 'fg=${hexOf(foreground)},bg=${hexOf(background)}'`),
      // It also fixes the size, so that a person who attaches changes no screenshot.
      control.run(`resize-window -x ${columns} -y ${rows}`),
    ]),
  );
  const [pane = '', holderPid, ttyPath = ''] = found.split(' ');
  using waiting = deadline.child();
  waiting.endWith(control.lost);
  await poll(waiting, "tmux's pane was not ready", () => statOf(Number(holderPid))?.name === 'sleep');
  const tty = cleanup.use(new Tty(ttyPath));
  const attachCommand = ['tmux', '-S', socket, 'attach'];
  return new OwnPane({ emulator, control, pane, tty, attachCommand, cleanup: cleanup.move() });
}

/** Left alone, tmux would take `work` to mean `work-2` as well, and type into that. */
function exactly(target: string): string {
  if (/^[%@$=]/.test(target)) return target;
  return target.includes(':') ? `=${target}` : `=${target}:`;
}

async function findPane(target: string, server: readonly string[], deadline: Deadline): Promise<string[]> {
  const { execa } = await import('execa');
  const ask = (...command: string[]) =>
    execa(requireTool(tmuxTool), ['-N', '-u', ...server, ...command], { reject: false, cancelSignal: deadline.signal });
  const format = '#{session_id} #{pane_id} #{pane_pid} #{pane_tty} #{socket_path}';
  // An argument that ends in a semicolon would end the command.
  const aim = ['-t', exactly(target).replace(/;$/, '\\;')];
  // display-message makes do with any pane when it cannot find the one named, and capture-pane does not.
  const found = await deadline.race(ask('capture-pane', '-p', '-E0', ...aim, ';', 'display', '-p', ...aim, format));
  if (!found.failed) return found.stdout.split('\n').at(-1)!.split(' ');
  const listed = await deadline.race(ask('list-sessions', '-F', '#{session_name}'));
  const others = listed.failed ? [] : [`its sessions: ${listed.stdout.split('\n').map(quote).join(', ')}`];
  throw new ShotboxError('no-session', `tmux has no ${quote(target)}`, {
    details: [printable(found.stderr), ...others],
  });
}

/** Joins a pane of a running tmux. Nothing there is ended or set, then or afterwards. */
export async function joinTmux(
  { target, socket }: { target: string; socket: string | undefined },
  emulator: Emulator,
  deadline: Deadline,
): Promise<JoinedPane> {
  if (target === '') throw new ShotboxError('bad-input', "the tmux target is empty: give a session's name");
  await using cleanup = new Cleanup();
  deadline.note('tmux did not answer');
  const found = await findPane(target, socket === undefined ? [] : ['-S', socket], deadline);
  const [session = '', pane = '', pid, ttyPath = '', ...socketPath] = found;
  const server = ['-S', socketPath.join(' ')];
  // -E: attaching would otherwise copy our variables into that session's environment.
  const control = cleanup.use(new TmuxControl([...server, 'attach', '-E', '-t', session], childEnvironment()));
  await deadline.race(control.attached);
  const tty = cleanup.use(new Tty(ttyPath));
  const attachCommand = ['tmux', ...server, 'attach', '-t', pane];
  return new JoinedPane({ emulator, control, pane, tty, attachCommand, cleanup: cleanup.move() }, Number(pid));
}

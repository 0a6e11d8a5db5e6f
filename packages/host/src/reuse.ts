// A running session keeps the options that it has. Whoever asks for others must not go without them unawares.
import { resolve } from 'node:path';
import { formatSize, parseSize } from '@shotbox/core/internal';
import { wantsTerminal } from '@shotbox/protocol/internal';
import type { HostOptions } from './options.js';
import { wantsSandbox } from './services/confinement.js';

/** Each as `SRC[:DST][:ro]`, with the folder that a relative one starts from taken into account. */
function mountsOf({ mount = [] }: HostOptions, cwd: string): string {
  const whole = (text: string): string => text.replace(/:rw$/, '').replace(/^[^:]*/, (source) => resolve(cwd, source));
  return [...new Set(mount.map(whole))].sort().join(', ');
}

function backendOf(options: HostOptions): string {
  if (wantsTerminal(options)) return 'terminal';
  return options.xwayland ? 'xwayland' : options.wayland ? 'wayland' : 'x11';
}

/** Options that start a server or a record of some kind, with their flags. */
const services = [
  ['audio', '--audio'],
  ['desktop', '--desktop'],
  ['systemBus', '--system-bus'],
  ['tmux', '--tmux'],
  ['trace', '--trace'],
  ['vnc', '--vnc'],
] as const;

const isOn = (value: unknown): boolean => value !== undefined && value !== false;

const cellsOf = ({ terminal = '80x24' }: HostOptions): string => formatSize(parseSize(terminal));

/** The first way in which `running` is not what was asked for, to follow "the session is running". */
export function unmetOption(
  running: HostOptions,
  asked: { options: HostOptions; namesScreen: boolean; cwd: string },
): string | undefined {
  const { options, namesScreen, cwd } = asked;
  if (!options.network && running.network) return 'without --no-network';
  if (wantsSandbox(options)) {
    if (!wantsSandbox(running)) return 'without --sandbox';
    const mounts = mountsOf(running, process.cwd());
    if (mounts !== mountsOf(options, cwd)) return mounts ? `with other mounts: ${mounts}` : 'without --mount';
  }
  if (options.memory !== undefined && options.memory !== running.memory) return 'without that --memory';

  const [has, wants] = [backendOf(running), backendOf(options)];
  const serves = has === wants || wants === 'x11' || (wants === 'wayland' && has === 'xwayland');
  if (!serves || (namesScreen && has === 'terminal')) return `on the ${has} back end`;
  if (options.a11y && !running.a11y && running.announceLog === undefined) return 'without --a11y';
  const lacking = services.find(([key]) => isOn(options[key]) && !isOn(running[key]));
  if (lacking) return `without ${lacking[1]}`;
  if ((options.gamepads ?? 0) > (running.gamepads ?? 0)) return `without --gamepads ${options.gamepads}`;
  if (namesScreen && formatSize(options.screen) !== formatSize(running.screen)) {
    return `with --screen ${formatSize(running.screen)}`;
  }
  if (options.terminal !== undefined && cellsOf(options) !== cellsOf(running)) {
    return `with --terminal ${cellsOf(running)}`;
  }
  return undefined;
}

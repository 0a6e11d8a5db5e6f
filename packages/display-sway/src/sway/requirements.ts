// What a Wayland session needs from the machine. It loads nothing heavy, since `doctor` asks too.
import { spawnSync } from 'node:child_process';
import { findTool, ShotboxError, type Tool } from '@shotbox/core/internal';

export const swayTool: Tool = { name: 'sway', debianPackage: 'sway' };
export const xwaylandTool: Tool = { name: 'Xwayland', debianPackage: 'xwayland' };

/**
 * Sway 1.7 will not run as root. In a user namespace it is root under another number. Where those are forbidden, as in
 * most containers, it is `nobody` with permission to use the session's folders.
 */
const nonRootWrappers = [
  ['unshare', '--user', '--map-user=1000', '--map-group=1000'],
  [
    ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'],
    ['--inh-caps=+dac_override', '--ambient-caps=+dac_override'],
  ].flat(),
];

/** Why a command fails to run a program, if it does. */
function refusalOf([name = '', ...args]: string[]): string | undefined {
  const file = findTool({ name, debianPackage: 'util-linux' });
  if (!file) return `${name} is not installed: sudo apt install util-linux`;
  const { status, stderr } = spawnSync(file, [...args, '/bin/true'], { encoding: 'utf8', env: {} });
  return status === 0 ? undefined : stderr?.trim() || `${name} failed`;
}

/** The command that sway must be run by. */
export function swayWrapper(): string[] {
  if (process.geteuid?.() !== 0) return [];
  const details: string[] = [];
  for (const way of nonRootWrappers) {
    const refusal = refusalOf(way);
    if (!refusal) return way;
    details.push(refusal);
  }
  const headline = 'sway will not run as root, and here both user namespaces and changing user are forbidden';
  throw new ShotboxError('forbidden', headline, { details: [...details, 'run shotbox as an ordinary user'] });
}

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { messageOf, requireTool, ShotboxError, type Tool } from '@shotbox/core/internal';

export const bubblewrap: Tool = { name: 'bwrap', debianPackage: 'bubblewrap' };

const CAP_SYS_ADMIN = 21n;

/** Root can make namespaces directly, except in a container that has taken that right away. */
export function needsUserNamespace(): boolean {
  const effective = /^CapEff:\s*(\w+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  return process.getuid?.() !== 0 || ((BigInt(`0x${effective}`) >> CAP_SYS_ADMIN) & 1n) === 0n;
}

/** With no `kept` capability, uid 0 keeps the one without which a terminal emulator will not start a shell. */
export function privilegeOptions(kept?: string): string[] {
  const isNested = needsUserNamespace();
  const capability = kept ?? (isNested ? undefined : 'CAP_SETGID');
  return [
    '--cap-drop',
    'ALL',
    ...(isNested ? ['--unshare-user'] : []),
    ...(capability ? ['--cap-add', capability] : []),
  ];
}

/** The error for a bubblewrap that would not start, given what it said. */
export function bubblewrapRefused(said: readonly string[]): ShotboxError {
  const advice =
    'it needs user namespaces: see the sysctls user.max_user_namespaces and kernel.apparmor_restrict_unprivileged_userns';
  return new ShotboxError('forbidden', 'bubblewrap cannot make a sandbox here', { details: [...said, advice] });
}

/** Why bubblewrap cannot be used on this machine, if it cannot. */
export async function bubblewrapProblem(): Promise<ShotboxError | undefined> {
  try {
    await promisify(execFile)(requireTool(bubblewrap), [...privilegeOptions(), '--dev-bind', '/', '/', 'true']);
    return undefined;
  } catch (error) {
    return error instanceof ShotboxError ? error : bubblewrapRefused(messageOf(error).trim().split('\n').slice(-1));
  }
}

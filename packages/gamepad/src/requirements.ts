// What gamepads need of the machine, and how to get it.
import { closeSync, constants, openSync } from 'node:fs';
import { errnoOf, messageOf, ShotboxError } from '@shotbox/core/internal';

export const uinputPath = '/dev/uinput';

export function uinputError(cause: unknown): ShotboxError {
  const code = errnoOf(cause);
  const inContainer = `in a container: pass --device ${uinputPath} -v /dev/input:/dev/input --device-cgroup-rule "c 13:* rw"`;
  if (code === 'ENOENT' || code === 'ENODEV') {
    return new ShotboxError('unsupported', `gamepads need ${uinputPath}, which this machine lacks`, {
      details: ['load its driver: sudo modprobe uinput', inContainer],
      cause,
    });
  }
  const reason = code === 'EACCES' || code === 'EPERM' ? 'permission denied' : messageOf(cause);
  return new ShotboxError('forbidden', `gamepads need write access to ${uinputPath}: ${reason}`, {
    details: [
      `until the next boot: sudo setfacl -m "u:$USER:rw" ${uinputPath}`,
      'for good: put KERNEL=="uinput", GROUP="input", MODE="0660" in /etc/udev/rules.d/60-uinput.rules, and join that group',
      inContainer,
    ],
    cause,
  });
}

/** Why this process cannot make gamepads, or undefined if it can. */
export function uinputProblem(): ShotboxError | undefined {
  try {
    closeSync(openSync(uinputPath, constants.O_WRONLY));
    return undefined;
  } catch (error) {
    return uinputError(error);
  }
}

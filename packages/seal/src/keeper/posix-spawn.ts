// Node's own spawn can neither choose a process group nor give a controlling terminal, and libuv would compete with the
// keeper for its children's exits. With posix_spawn, every child is the keeper's to reap.
import { constants } from 'node:fs';
import { constants as os } from 'node:os';
import { libc } from './libc.js';
import { lentDescriptors, type Launch, type Streams } from './protocol.js';

const [SETPGROUP, SETSIGDEF, SETSIGMASK, SETSID] = [0x02, 0x04, 0x08, 0x80];

/** More than either opaque struct takes in any libc. */
const structBytes = 1024;
const everySignal = Buffer.alloc(128, 0xff);

function redirect(actions: Buffer, streams: Streams): void {
  const { open, dup2 } = libc.actions;
  if (streams.kind === 'lent') {
    lentDescriptors.forEach((from, to) => dup2(actions, from, to));
  } else if (streams.kind === 'tty') {
    // The first terminal that a session leader opens becomes its controlling terminal.
    open(actions, 0, streams.path, constants.O_RDWR, 0);
    for (const to of [1, 2]) dup2(actions, 0, to);
  } else {
    open(actions, 0, '/dev/null', constants.O_RDONLY, 0);
    open(actions, 1, streams.output, constants.O_WRONLY, 0);
    dup2(actions, 1, 2);
    if (streams.report) open(actions, 3, streams.report, constants.O_WRONLY, 0);
  }
}

/** The new pid, or minus the errno. */
export function posixSpawn({ file, argv, cwd, env, streams }: Launch): number {
  const [actions, attributes] = [Buffer.alloc(structBytes), Buffer.alloc(structBytes)];
  const group = streams.kind === 'lent' ? streams.group : undefined;
  libc.attributes.init(attributes);
  libc.attributes.flags(attributes, SETSIGDEF | SETSIGMASK | (group === undefined ? SETSID : SETPGROUP));
  libc.attributes.group(attributes, group ?? 0);
  libc.attributes.defaultSignals(attributes, everySignal);
  libc.actions.init(actions);
  redirect(actions, streams);
  libc.actions.chdir(actions, cwd);

  const pid = new Int32Array(1);
  const variables = [...Object.entries(env).map(([name, value]) => `${name}=${value}`), null];
  let errno = libc.spawn(pid, file, actions, attributes, [...argv, null], variables);
  // A script with no #! line is the shell's, as execvp has it.
  if (errno === os.errno.ENOEXEC) {
    errno = libc.spawn(pid, '/bin/sh', actions, attributes, ['sh', file, ...argv.slice(1), null], variables);
  }
  libc.actions.destroy(actions);
  return errno === 0 ? pid[0]! : -errno;
}

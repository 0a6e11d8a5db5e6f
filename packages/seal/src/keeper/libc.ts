// The system calls that Node lacks, typed once.
import { readdirSync } from 'node:fs';
import koffi from 'koffi';

const library = koffi.load(null);

function bind<Args extends unknown[]>(prototype: string): (...args: Args) => number {
  let call: ((...args: Args) => number) | undefined;
  return (...args) => (call ??= library.func(prototype) as (...args: Args) => number)(...args);
}

type Strings = (string | null)[];

export const libc = {
  prctl: bind<[number, number, number, number, number]>('int prctl(int, ulong, ulong, ulong, ulong)'),
  setpgid: bind<[number, number]>('int setpgid(int, int)'),
  waitpid: bind<[number, Int32Array, number]>('int waitpid(int, void *, int)'),
  fcntl: bind<[number, number, number]>('int fcntl(int, int, int)'),
  mkfifo: bind<[string, number]>('int mkfifo(const char *, uint)'),
  spawn: bind<[Int32Array, string, Buffer, Buffer, Strings, Strings]>(
    'int posix_spawn(void *, const char *, void *, void *, const char **, const char **)',
  ),
  actions: {
    init: bind<[Buffer]>('int posix_spawn_file_actions_init(void *)'),
    destroy: bind<[Buffer]>('int posix_spawn_file_actions_destroy(void *)'),
    open: bind<[Buffer, number, string, number, number]>(
      'int posix_spawn_file_actions_addopen(void *, int, const char *, int, uint)',
    ),
    dup2: bind<[Buffer, number, number]>('int posix_spawn_file_actions_adddup2(void *, int, int)'),
    chdir: bind<[Buffer, string]>('int posix_spawn_file_actions_addchdir_np(void *, const char *)'),
  },
  attributes: {
    init: bind<[Buffer]>('int posix_spawnattr_init(void *)'),
    flags: bind<[Buffer, number]>('int posix_spawnattr_setflags(void *, short)'),
    group: bind<[Buffer, number]>('int posix_spawnattr_setpgroup(void *, int)'),
    defaultSignals: bind<[Buffer, Buffer]>('int posix_spawnattr_setsigdefault(void *, void *)'),
  },
};

const PR_SET_CHILD_SUBREAPER = 36;
const WNOHANG = 1;
const [F_SETFD, FD_CLOEXEC] = [2, 1];

/** Keeps whatever descriptors the caller left open from reaching our children. Node sees only to the low ones. */
export function passOnNoDescriptors(): void {
  for (const name of readdirSync('/proc/self/fd')) if (Number(name) > 2) libc.fcntl(Number(name), F_SETFD, FD_CLOEXEC);
}

/** From now on, a descendant whose parent dies becomes our child rather than init's. */
export function becomeSubreaper(): void {
  libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
}

/** Collects one ended child (any, for -1) without waiting. `signal` is 0 for one that exited by itself. */
export function reap(pid: number): { pid: number; code: number; signal: number } | undefined {
  const status = new Int32Array(1);
  const reaped = libc.waitpid(pid, status, WNOHANG);
  return reaped > 0 ? { pid: reaped, code: (status[0]! >> 8) & 0xff, signal: status[0]! & 0x7f } : undefined;
}

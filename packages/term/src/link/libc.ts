// The terminal calls that Node lacks, typed once. The numbers are Linux's, the same on x86 and Arm.
import koffi from 'koffi';

const library = koffi.load(null);

function bind<Args extends unknown[]>(prototype: string): (...args: Args) => number {
  return library.func(prototype) as (...args: Args) => number;
}

export const libc = {
  ioctl: bind<[number, number, ArrayBufferView | null]>('int ioctl(int, ulong, void *)'),
  poll: bind<[Int32Array, number, number]>('int poll(void *, ulong, int)'),
  tcgetattr: bind<[number, Uint32Array]>('int tcgetattr(int, void *)'),
  tcsetattr: bind<[number, number, Uint32Array]>('int tcsetattr(int, int, void *)'),
  tcflush: bind<[number, number]>('int tcflush(int, int)'),
  fcntl: bind<[number, number, number]>('int fcntl(int, int, int)'),
  signal: bind<[number, number]>('intptr_t signal(int, intptr_t)'),
  execvp: bind<[string, (string | null)[]]>('int execvp(const char *, const char **)'),
};

export const requests = {
  setSize: 0x5414, // TIOCSWINSZ
  unreadBytes: 0x541b, // FIONREAD
  disown: 0x5422, // TIOCNOTTY
  ptyNumber: 0x80045430, // TIOCGPTN
  lockPty: 0x40045431, // TIOCSPTLCK
} as const;

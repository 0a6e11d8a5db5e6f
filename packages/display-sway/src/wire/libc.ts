// Wayland passes descriptors along with its bytes, which Node's sockets cannot. The structs are 64-bit Linux's.
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { getSystemErrorName } from 'node:util';
import { ShotboxError } from '@shotbox/core/internal';
import koffi from 'koffi';

const library = koffi.load(null);

/** The function's result, or minus the errno. */
function bind<Args extends unknown[]>(prototype: string): (...args: Args) => number {
  const call = library.func(prototype) as (...args: Args) => number;
  return (...args) => {
    const result = call(...args);
    return result < 0 ? -koffi.errno() : result;
  };
}

const libc = {
  socket: bind<[number, number, number]>('int socket(int, int, int)'),
  connect: bind<[number, Buffer, number]>('int connect(int, void *, uint)'),
  bind: bind<[number, Buffer, number]>('int bind(int, void *, uint)'),
  listen: bind<[number, number]>('int listen(int, int)'),
  accept: bind<[number, null, null, number]>('int accept4(int, void *, void *, int)'),
  getsockopt: bind<[number, number, number, Int32Array, Int32Array]>('int getsockopt(int, int, int, void *, void *)'),
  sendmsg: bind<[number, BigUint64Array, number]>('int sendmsg(int, void *, int)'),
  recvmsg: bind<[number, BigUint64Array, number]>('int recvmsg(int, void *, int)'),
  memfd: bind<[string, number]>('int memfd_create(const char *, uint)'),
  pipe: bind<[Int32Array, number]>('int pipe2(void *, int)'),
};

const [AF_UNIX, SOCK_STREAM, NONBLOCK, CLOEXEC, MFD_CLOEXEC] = [1, 1, 0x800, 0x80000, 1];
const [SOL_SOCKET, SCM_RIGHTS, SO_PEERCRED] = [1, 1, 17];
const [MSG_NOSIGNAL, MSG_CMSG_CLOEXEC] = [0x4000, 0x40000000];
const wouldBlock = -constants.errno.EAGAIN;

/** As many as libwayland makes room for in one read. It would lose any more. */
export const maxFdsAtOnce = 28;

function checked(result: number, what: string): number {
  if (result < 0) throw new ShotboxError('session-lost', `cannot ${what}: ${getSystemErrorName(result)}`);
  return result;
}

function openSocket(path: string, what: string, prepare: (fd: number, address: Buffer) => number): number {
  const fd = checked(libc.socket(AF_UNIX, SOCK_STREAM | NONBLOCK | CLOEXEC, 0), what);
  const result = prepare(fd, Buffer.concat([Buffer.from([AF_UNIX, 0]), Buffer.from(path)]));
  if (result < 0) closeSync(fd);
  checked(result, what);
  return fd;
}

export function connectTo(path: string): number {
  return openSocket(path, 'connect to sway', (fd, address) => libc.connect(fd, address, address.length));
}

export function listenAt(path: string): number {
  return openSocket(path, `listen at ${path}`, (fd, at) => libc.bind(fd, at, at.length) || libc.listen(fd, 128));
}

/** Takes an abstract socket's name, if it is free, and refuses all who connect. */
export function reserveAbstract(name: string): number {
  return openSocket(`\0${name}`, `reserve ${name}`, (fd, address) => {
    libc.bind(fd, address, address.length);
    return 0;
  });
}

/** The next waiting connection, and the process that made it. */
export function accept(listener: number): { fd: number; pid: number } | undefined {
  const fd = libc.accept(listener, null, null, NONBLOCK | CLOEXEC);
  if (fd < 0) return undefined;
  const credentials = new Int32Array(3);
  libc.getsockopt(fd, SOL_SOCKET, SO_PEERCRED, credentials, Int32Array.of(credentials.byteLength));
  return { fd, pid: credentials[0]! };
}

export function memoryFile(): number {
  return checked(libc.memfd('shotbox', MFD_CLOEXEC), 'make a file in memory');
}

export function pipe(): { read: number; write: number } {
  const ends = new Int32Array(2);
  checked(libc.pipe(ends, CLOEXEC), 'make a pipe');
  return { read: ends[0]!, write: ends[1]! };
}

// Scratch space for one synchronous call. Each lies outside the JavaScript heap, so its address holds.
const bytes = Buffer.allocUnsafeSlow(64 * 1024);
const controlHeaderWords = 4;
const control = new Int32Array(new ArrayBuffer(1024));
const vector = new BigUint64Array(new ArrayBuffer(128));
const [bytesAt, controlAt, vectorAt] = [koffi.address(bytes), koffi.address(control), koffi.address(vector)];

/** A `struct msghdr`. */
function header(byteCount: number, controlBytes: number): BigUint64Array {
  vector.set([bytesAt, BigInt(byteCount)]);
  return BigUint64Array.of(0n, 0n, vectorAt, 1n, controlBytes ? controlAt : 0n, BigInt(controlBytes), 0n);
}

/** How many bytes went, with all the descriptors if any did. Undefined when the other end has gone. */
export function send(fd: number, data: Buffer, fds: readonly number[]): number | undefined {
  const controlBytes = fds.length > 0 ? 4 * (controlHeaderWords + fds.length) : 0;
  control.set([controlBytes, 0, SOL_SOCKET, SCM_RIGHTS, ...fds]);
  const sent = libc.sendmsg(fd, header(data.copy(bytes), controlBytes), MSG_NOSIGNAL);
  if (sent === wouldBlock) return 0;
  return sent < 0 ? undefined : sent;
}

export function receive(fd: number): { data: Buffer; fds: number[] } | 'nothing' | 'closed' {
  const message = header(bytes.length, control.byteLength);
  const count = libc.recvmsg(fd, message, MSG_CMSG_CLOEXEC);
  if (count <= 0) return count === wouldBlock ? 'nothing' : 'closed';
  const hasFds = message[5]! > 0n && control[3] === SCM_RIGHTS;
  const fds = hasFds ? [...control.subarray(controlHeaderWords, control[0]! / 4)] : [];
  return { data: Buffer.from(bytes.subarray(0, count)), fds };
}

/** Calls `ready` from Node's event loop for as long as the descriptor can be used in a way that is wanted. */
export class Watch implements Disposable {
  readonly #handle: ReturnType<typeof koffi.node.poll>;
  readonly #wake: () => void;
  #pending: NodeJS.Immediate | undefined;

  constructor(fd: number, ready: () => void) {
    // koffi calls us outside Node's callback scope, where promises would not run until something else woke the loop.
    this.#wake = () => {
      this.#pending ??= setImmediate(() => {
        this.#pending = undefined;
        ready();
      });
    };
    this.#handle = koffi.node.poll(fd, { readable: true }, this.#wake);
  }

  want(events: { readable: boolean; writable: boolean }): void {
    this.#handle.start(events, this.#wake);
  }

  [Symbol.dispose](): void {
    clearImmediate(this.#pending);
    this.#handle.close();
  }
}

import { closeSync } from 'node:fs';
import { connect, Socket } from 'node:net';
import { ShotboxError } from '@shotbox/core/internal';

const unixFamily = 1;
const closingStream = 1 | 0o2000000;

/** Node 20 pads an abstract name with zeros, which makes it another name. */
async function dialAbstract(name: string): Promise<Socket> {
  const { default: koffi } = await import('koffi');
  const libc = koffi.load(null);
  const open = libc.func('int socket(int, int, int)') as (family: number, type: number, protocol: number) => number;
  const join = libc.func('int connect(int, void *, uint)') as (fd: number, address: Buffer, bytes: number) => number;

  const address = Buffer.concat([Buffer.from(Uint16Array.of(unixFamily).buffer), Buffer.from(name)]);
  const fd = open(unixFamily, closingStream, 0);
  if (join(fd, address, address.length) === 0) return new Socket({ fd, readable: true, writable: true });
  const errno = koffi.errno();
  if (fd >= 0) closeSync(fd);
  throw new ShotboxError('start-failed', `cannot connect to the X server: errno ${errno}`);
}

/** A path that starts with a zero byte is the name of an abstract socket. */
export async function dial(path: string): Promise<Socket> {
  return path.startsWith('\0') ? dialAbstract(path) : connect(path);
}

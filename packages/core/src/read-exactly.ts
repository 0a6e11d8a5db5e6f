import { once } from 'node:events';
import type { Socket } from 'node:net';

/** The next `count` bytes of a handshake. What came after them stays in the socket. */
export async function readExactly(socket: Socket, count: number, signal?: AbortSignal): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  while (bytes.length < count) {
    // What has come is taken out even if it is too little: left there, it would count as readable again at once.
    const more = socket.read() as Buffer | null;
    if (more) bytes = Buffer.concat([bytes, more]);
    else await once(socket, 'readable', { signal });
  }
  if (bytes.length > count) socket.unshift(bytes.subarray(count));
  return bytes.subarray(0, count);
}

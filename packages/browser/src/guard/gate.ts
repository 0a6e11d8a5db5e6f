// A SOCKS5 proxy (RFC 1928) that connects only where it is told it may.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { errnoOf, readExactly } from '@shotbox/core/internal';

export interface Gate extends Disposable {
  port: number;
  /** Why the last connection to a `host:port` failed. SOCKS has no way to tell the browser. */
  failures: Map<string, string>;
}

const [version, connectCommand, byName] = [5, 1, 3];
const replies = { granted: 0, notAllowed: 2, unreachable: 4 };

function reply(code: number): Buffer {
  return Buffer.from([version, code, 0, 1, 0, 0, 0, 0, 0, 0]);
}

/** Chromium gives every destination as a name, even one that is an address. */
async function readRequest(client: Socket): Promise<{ host: string; port: number }> {
  const greeting = await readExactly(client, 2);
  await readExactly(client, greeting.readUInt8(1) || 1);
  client.write(Buffer.from([version, 0]));
  const [, command, , addressType, length = 0] = await readExactly(client, 5);
  if (command !== connectCommand || addressType !== byName) throw new Error('not a request that Chromium makes');
  const destination = await readExactly(client, length + 2);
  return { host: destination.toString('latin1', 0, length), port: destination.readUInt16BE(length) };
}

export async function openGate(admits: (hostAndPort: string) => boolean): Promise<Gate> {
  const sockets = new Set<Socket>();
  const failures = new Map<string, string>();
  const track = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  };
  const pass = async (client: Socket): Promise<void> => {
    const { host, port } = await readRequest(client);
    const hostAndPort = `${host.includes(':') ? `[${host}]` : host}:${port}`;
    if (!admits(hostAndPort)) return void client.end(reply(replies.notAllowed));
    const remote = track(connect({ host, port }));
    client.on('close', () => remote.destroy());
    try {
      await once(remote, 'connect');
    } catch (error) {
      failures.set(hostAndPort, errnoOf(error) ?? 'failed');
      return void client.end(reply(replies.unreachable));
    }
    client.write(reply(replies.granted));
    client.pipe(remote.on('error', () => client.destroy())).pipe(client);
  };

  const server = createServer((client) => void pass(track(client)).catch(() => client.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    failures,
    [Symbol.dispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

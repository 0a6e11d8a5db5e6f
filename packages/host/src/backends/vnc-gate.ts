// Asks viewers for the password (RFC 6143, sections 7.1 and 7.2.2), then joins them to a server on a private socket.
// wayvnc cannot be left to ask: before neatvnc 0.8.1, it lets in a client that simply chooses no authentication.
import { createCipheriv, randomBytes, timingSafeEqual } from 'node:crypto';
import { connect, createServer, type Socket } from 'node:net';
import { debug, listenOnLoopback, messageOf, readExactly } from '@shotbox/core/internal';
import { ViewerHeld } from './vnc-held.js';

const version = 'RFB 003.008\n';
const securityTypes = { none: 1, password: 2 };
/** Some viewers ask their user for the password in the middle of the handshake. */
const handshakeTimeoutMs = 120_000;

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** DES, keyed by the password with each byte mirrored. OpenSSL 3 has only triple DES, which with one key is the same. */
function answerTo(challenge: Buffer, password: string): Buffer {
  const key = Buffer.alloc(8);
  key.write(password);
  const mirrored = key.map((byte) => [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, bit) => sum * 2 + ((byte >> bit) & 1), 0));
  const cipher = createCipheriv('des-ede3', Buffer.concat([mirrored, mirrored, mirrored]), null);
  return cipher.setAutoPadding(false).update(challenge);
}

async function knowsPassword(viewer: Socket, password: string, hungUp: AbortSignal): Promise<boolean> {
  viewer.write(version);
  const minor = Number(/^RFB 003\.(\d{3})\n$/.exec((await readExactly(viewer, 12, hungUp)).toString('latin1'))?.[1]);
  if (Number.isNaN(minor)) throw new Error('this is no VNC viewer');
  // Any other version is taken for 3.3, where the server chooses.
  if (minor === 7 || minor === 8) {
    viewer.write(Buffer.of(1, securityTypes.password));
    if ((await readExactly(viewer, 1, hungUp))[0] !== securityTypes.password)
      throw new Error('it will give no password');
  } else viewer.write(word(securityTypes.password));
  const challenge = randomBytes(16);
  viewer.write(challenge);
  if (timingSafeEqual(await readExactly(viewer, 16, hungUp), answerTo(challenge, password))) return true;
  const reason = Buffer.from('the password is wrong');
  viewer.write(Buffer.concat([word(1), ...(minor === 8 ? [word(reason.length), reason] : [])]));
  viewer.destroySoon();
  return false;
}

async function admit(viewer: Socket, password: string, socketPath: string): Promise<void> {
  const ending = new AbortController();
  const { signal: hungUp } = ending;
  const tied = (socket: Socket, hangUp = (): unknown => socket.destroy()): Socket => {
    hungUp.addEventListener('abort', hangUp);
    return socket.on('error', () => {}).on('close', () => ending.abort());
  };
  tied(viewer).setTimeout(handshakeTimeoutMs, () => ending.abort());
  if (!(await knowsPassword(viewer, password, hungUp))) return;

  const held = new ViewerHeld();
  // The server is read to its end, or it might fail to write and leave the releases unread.
  const server: Socket = tied(connect(socketPath), () => server.unpipe().resume().end(held.releases()).unref());
  await readExactly(server, version.length, hungUp);
  server.write(version);
  await readExactly(server, (await readExactly(server, 1, hungUp))[0]!, hungUp);
  server.write(Buffer.of(securityTypes.none));
  // Both are now at the security result, so the server's is the viewer's.
  viewer.setTimeout(0).pipe(server, { end: false }).pipe(viewer);
  viewer.on('data', (chunk: Buffer) => held.read(chunk));
}

export async function openGate(
  wantedPort: number,
  password: string,
  socketPath: string,
): Promise<Disposable & { port: number }> {
  const viewers = new Set<Socket>();
  const gate = createServer({ noDelay: true }, (viewer) => {
    viewers.add(viewer.on('close', () => viewers.delete(viewer)));
    admit(viewer, password, socketPath).catch((error: unknown) => {
      debug(`vnc: ${messageOf(error)}`);
      viewer.destroy();
    });
  });
  return {
    port: await listenOnLoopback(gate, wantedPort, '--vnc'),
    [Symbol.dispose]() {
      gate.close();
      for (const viewer of viewers) viewer.destroy();
    },
  };
}

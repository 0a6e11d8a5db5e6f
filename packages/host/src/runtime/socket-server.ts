import { setMaxListeners } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { errorFromData, errorToData, fileError, ShotboxError } from '@shotbox/core/internal';
import {
  protocolVersion,
  speak,
  type ClientMessage,
  type Files,
  type HostMessage,
  type Reply,
  type Request,
  type Settled,
} from '@shotbox/protocol/internal';

export type Answer = (request: Request, files: Files, signal: AbortSignal) => Promise<Reply>;

/** Serves one client. Its calls run side by side, and its leaving cancels them. Returns the way to say goodbye. */
function serveClient(socket: Socket, answer: Answer): (reason: ShotboxError) => void {
  const calls = new Map<number, AbortController>();
  const fileRequests = new Map<number, (result: Settled<unknown>) => void>();
  const left = new ShotboxError('cancelled', 'the caller left');
  let nextFileId = 0;
  let greeted = false;

  const filesOf = (id: number): Files => {
    const ask = <T>(method: keyof Files, ...args: unknown[]): Promise<T> =>
      new Promise((resolve, reject) => {
        if (socket.destroyed) throw left;
        const fileId = nextFileId++;
        fileRequests.set(fileId, (result) =>
          'error' in result ? reject(errorFromData(result.error)) : resolve(result.value as T),
        );
        send({ type: 'file', id, fileId, method, args });
      });
    return {
      read: (path, maxBytes) => ask('read', path, maxBytes),
      write: (path, content) => ask('write', path, content),
      exists: (path) => ask('exists', path),
    };
  };

  const run = async (id: number, request: Request): Promise<void> => {
    const controller = new AbortController();
    calls.set(id, controller);
    try {
      send({ type: 'reply', id, value: await answer(request, filesOf(id), controller.signal) });
    } catch (error) {
      send({ type: 'reply', id, error: errorToData(error) });
    }
    calls.delete(id);
  };

  const send = speak<ClientMessage, HostMessage>(socket, (message) => {
    if (!greeted) {
      greeted = message.type === 'hello' && message.version === protocolVersion;
      if (greeted) return;
      sayGoodbye(
        new ShotboxError(
          'unsupported',
          'this session was started by another version of shotbox: use that one, or start anew',
        ),
      );
      socket.end();
    } else if (message.type === 'call') void run(message.id, message.request);
    else if (message.type === 'cancel') calls.get(message.id)?.abort();
    else if (message.type === 'file-result') {
      fileRequests.get(message.fileId)?.(message);
      fileRequests.delete(message.fileId);
    }
  });
  const sayGoodbye = (reason: ShotboxError): void => send({ type: 'goodbye', error: errorToData(reason) });

  socket.on('close', () => {
    for (const controller of calls.values()) controller.abort(left);
    for (const settle of fileRequests.values()) settle({ error: errorToData(left) });
  });
  return sayGoodbye;
}

/**
 * Serves `answer` at `path` until `ending` aborts. Clients then hear why, but are not hung up on: that happens as this
 * process exits, which tells them that nothing is left.
 */
export async function serveSocket(path: string, answer: Answer, ending: AbortSignal): Promise<void> {
  setMaxListeners(0, ending);
  const server = createServer((socket) => {
    const sayGoodbye = serveClient(socket, answer);
    const end = (): void => {
      sayGoodbye(ending.reason as ShotboxError);
      socket.unref();
    };
    if (ending.aborted) return end();
    ending.addEventListener('abort', end);
    socket.on('close', () => ending.removeEventListener('abort', end));
  });
  await new Promise<void>((resolve, reject) => {
    server.on('error', (error) => reject(fileError('write', path, error))).listen(path, resolve);
  });
  // It goes on listening, so that the name is not taken for a dead session's while this one is still clearing up.
  ending.addEventListener('abort', () => server.unref());
}

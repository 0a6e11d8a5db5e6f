import { randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Cleanup, listenOnLoopback, messageOf, ShotboxError } from '@shotbox/core/internal';
import { call, connectTo, loadNamedSessions, socketVariable, type Connection } from '@shotbox/session/internal';
import { readTrace } from '@shotbox/trace';
import { TraceReader } from '@shotbox/trace/internal';
import { authorize, HttpError } from './guard.js';
import { route, type Subject } from './routes.js';

export interface WatchOptions {
  /** A running session's name. With neither this nor `trace`: the session that this process is in, or the only one. */
  session?: string;
  /** A trace's folder, to show its steps instead. */
  trace?: string;
  /** Which of that trace's runs, from 1; the last by default. */
  run?: number;
  /** A free one by default. */
  port?: number;
}

export interface Viewer extends AsyncDisposable {
  /** The page's address, with the token in it. */
  url: string;
  token: string;
  /** Resolves when there is nothing left to show: the session has stopped, and kept no trace. */
  ended: Promise<void>;
  close(): Promise<void>;
}

async function connectToWatched(name: string | undefined): Promise<Connection> {
  if (name !== undefined || process.env[socketVariable]) return connectTo(name);
  const names = (await (await loadNamedSessions()).listSessions())
    .filter(({ state }) => state === 'running')
    .map((session) => session.name);
  if (names.length === 1) return connectTo(names[0]);
  throw new ShotboxError(
    'no-session',
    names.length > 0
      ? `say which session to watch: ${names.join(', ')}`
      : "no session is running: --trace DIR shows a stopped one's steps",
  );
}

function statusOf(error: unknown): number {
  if (error instanceof HttpError) return error.status;
  return (
    ({ 'session-lost': 410, forbidden: 409, 'bad-input': 400, 'no-answer': 504 } as Record<string, number>)[
      ShotboxError.from(error).code
    ] ?? 500
  );
}

async function serve(
  subject: Subject,
  token: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const left = new AbortController();
  response.on('close', () => left.abort());
  for (const [name, value] of Object.entries({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  })) {
    response.setHeader(name, value);
  }
  try {
    await route(subject, {
      request,
      response,
      url: authorize(request, { token, key: subject.key }),
      signal: left.signal,
    });
  } catch (error) {
    if (response.headersSent) response.destroy();
    else response.writeHead(statusOf(error), { 'content-type': 'text/plain; charset=utf-8' }).end(messageOf(error));
  }
}

/** Serves a session's live view, or a trace's steps, on loopback. */
export async function watch({ session, trace, run, port = 0 }: WatchOptions = {}): Promise<Viewer> {
  if (session !== undefined && trace !== undefined)
    throw new ShotboxError('bad-input', 'give a session or a trace, not both');
  await using cleanup = new Cleanup();
  const live = trace === undefined ? cleanup.use(await connectToWatched(session)) : undefined;
  const source = live
    ? await call(live, 'watch open', {})
    : { dir: trace!, run: (await readTrace(trace!, { run })).id, lasting: true };
  const reader = new TraceReader(source.dir);
  const [token, key] = [randomBytes(24).toString('base64url'), randomBytes(32).toString('hex')];
  const subject: Subject = {
    live,
    key,
    readRun: async () => (await reader.read()).find(({ id }) => id === source.run)!,
  };

  const server = createServer((request, response) => void serve(subject, token, request, response));
  const origin = `http://127.0.0.1:${await listenOnLoopback(server, port, '--port')}`;
  cleanup.defer(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));

  live?.request('watch links', { origin, key }).catch(() => {});
  // Calls are taken in order, so once this has come back the links are in force.
  if (live) await call(live, 'info', {});
  const ended = new Promise<void>((resolve) => {
    void live?.closed.then(() => {
      subject.live = undefined;
      if (!source.lasting) resolve();
    });
  });
  const kept = cleanup.move();
  const close = (): Promise<void> => kept[Symbol.asyncDispose]();
  return { url: `${origin}/?token=${token}`, token, ended, close, [Symbol.asyncDispose]: close };
}

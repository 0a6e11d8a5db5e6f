import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { limits } from '@shotbox/core/internal';
import { call, type Calls } from '@shotbox/session/internal';
import type { Run } from '@shotbox/trace';
import { signLink, storedPath } from '@shotbox/trace/internal';
import { HttpError } from './guard.js';
import { historyOf } from './history.js';
import { showLive, type Update } from './pages/live-script.js';
import { page } from './pages/page.js';
import { mediaTypeOf, tracePage } from './trace-page.js';

export interface Subject {
  readRun(): Promise<Run>;
  /** The session, while it runs. */
  live: Calls | undefined;
  key: string;
}

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  /** Aborted when the client has left. */
  signal: AbortSignal;
}

function answer(response: ServerResponse, body: string | object): void {
  response.setHeader('content-type', typeof body === 'string' ? 'text/html; charset=utf-8' : 'application/json');
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

async function liveRoute(live: Calls, route: string, { request, url, signal }: Exchange): Promise<object | undefined> {
  if (route === 'GET /api/next') {
    const [frame, state] = ['frame', 'state'].map((name) => url.searchParams.get(name) ?? undefined);
    const { png, ...rest } = await call(live, 'watch next', { frame, state }, { signal });
    return {
      ...rest,
      png: png && Buffer.from(png).toString('base64'),
    } satisfies Update;
  }
  if (route === 'POST /api/control') return live.request('take over', {}, { signal });
  if (route !== 'POST /api/input') return undefined;
  if (!(Number(request.headers['content-length']) <= limits.typedBytes))
    throw new HttpError(413, 'that is too much input');
  const input = await json(request).catch(() => Promise.reject(new HttpError(400, 'that is not JSON')));
  return live.request('person input', input);
}

export async function route(subject: Subject, exchange: Exchange): Promise<void> {
  const { request, response, url } = exchange;
  const name = `${request.method} ${url.pathname}`;
  const linkTo = (file: string): string => signLink({ origin: url.origin, key: subject.key }, file);
  if (name === 'GET /api/steps') return answer(response, historyOf(await subject.readRun(), linkTo));
  if (name === 'GET /trace' || name === 'GET /') {
    const run = await subject.readRun();
    const isLive = subject.live && name === 'GET /';
    const title = run.name ?? 'session';
    return answer(
      response,
      isLive ? page(`shotbox: ${title}`, showLive, { name: title, screen: run.screen }) : await tracePage(run, linkTo),
    );
  }
  if (name.startsWith('GET /files/')) {
    const path = await storedPath((await subject.readRun()).dir, url.pathname.slice(1)).catch(() => undefined);
    if (!path) throw new HttpError(404, 'that is not a file of this trace');
    response.setHeader('content-type', mediaTypeOf(path));
    return pipeline(createReadStream(path), response);
  }
  if (!subject.live && url.pathname.startsWith('/api/')) throw new HttpError(410, 'the session has stopped');
  const result = subject.live && (await liveRoute(subject.live, name, exchange));
  if (!result) throw new HttpError(404, 'there is no such page');
  answer(response, result);
}

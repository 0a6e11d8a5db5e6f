import { realpath, stat } from 'node:fs/promises';
import { createServer, STATUS_CODES, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { fileError, isWithin, listenOnLoopback, loopback, printable, ShotboxError } from '@shotbox/core/internal';
import { isLoopback } from './guard/url-rule.js';

/** A Node HTTP server that is listening. Its `close` also drops the connections that browsers keep open. */
export interface StaticServer extends Server {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  port: number;
}

async function leadsOutside(root: string, path: string): Promise<boolean> {
  const real = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path)).catch(() => root);
  return !isWithin(real, root);
}

/** The status to refuse with. `send` stops `..` by itself, but follows symlinks and answers to any host name. */
async function refusal(root: string, { method, headers }: IncomingMessage, path: string): Promise<number | undefined> {
  if (method !== 'GET' && method !== 'HEAD') return 405;
  // A site can point its own name at 127.0.0.1, and its scripts could then read these files.
  if (!isLoopback(new URL(`http://${headers.host ?? 'localhost'}`).hostname)) return 403;
  return (await leadsOutside(root, decodeURIComponent(path))) ? 403 : undefined;
}

async function folderToServe(dir: string): Promise<string> {
  const root = await realpath(dir).catch((error: unknown) => Promise.reject(fileError('read', dir, error)));
  if ((await stat(root)).isDirectory()) return root;
  throw new ShotboxError('file', `cannot serve ${printable(dir)}: it is a file, not a folder`);
}

/** Serves a folder on 127.0.0.1, with the types that ES modules and WebAssembly need. Port 0 picks a free one. */
export async function serve(dir: string, port = 0): Promise<StaticServer> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new ShotboxError('bad-input', `${port} is not a port: give 1 to 65535, or 0 for any free one`);
  }
  const [root, { default: send }] = await Promise.all([folderToServe(dir), import('send')]);
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const path = (request.url ?? '/').split('?')[0]!;
    const status = await refusal(root, request, path).catch(() => 400);
    if (status) response.writeHead(status, { 'content-type': 'text/plain' }).end(`${STATUS_CODES[status]}\n`);
    // Chromium asks every site for an icon, and a 404 would count among the page's errors.
    else if (path === '/favicon.ico' && !(await stat(join(root, path)).catch(() => false)))
      response.writeHead(204).end();
    else send(request, path, { root }).pipe(response);
  };

  const server = createServer((request, response) => void answer(request, response));
  const bound = await listenOnLoopback(server, port, 'port');
  const stopListening = server.close.bind(server);
  server.close = (done) => {
    stopListening(done).closeAllConnections();
    return server;
  };

  return Object.assign(server, { port: bound, url: `http://${loopback}:${bound}` });
}

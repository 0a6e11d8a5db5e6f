import { createServer as createHttpServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, isLegacyRequest } from '@modelcontextprotocol/server';
import { Cleanup, debug, limits, listenOnLoopback, loopback } from '@shotbox/core/internal';
import type { McpOptions } from '../options.js';
import { createServer } from '../server.js';
import { Toolbox } from '../toolbox.js';
import { errorResponse, refusalOf, tokenOf } from './guard.js';
import { Handshakes } from './handshakes.js';

export interface McpHttpOptions extends McpOptions {
  /** On 127.0.0.1; 0 picks a free one. */
  port: number;
  /** What clients must send as `Authorization: Bearer TOKEN`. One is made if none is given. */
  token?: string;
}

/** Disposing it ends the calls under way, and stops every session. */
export interface McpHttpServer extends AsyncDisposable {
  url: string;
  token: string;
}

const path = '/mcp';
/** Room for a full clipboard, as on standard input. */
const maxRequestBodySize = 4 * limits.clipboardBytes;

/** Serves agents over Streamable HTTP, and resolves once it listens. All of its clients share its sessions. */
export async function listenMcp({ port, token: given, ...options }: McpHttpOptions): Promise<McpHttpServer> {
  const token = tokenOf(given);
  const onerror = ({ message }: Error): void => debug(`mcp: ${message}`);
  await using cleanup = new Cleanup();
  const toolbox = cleanup.use(await Toolbox.open(options));
  const handshakes = cleanup.use(new Handshakes(() => createServer(toolbox), maxRequestBodySize));
  const stateless = createMcpHandler(() => createServer(toolbox), { legacy: 'reject', maxRequestBodySize, onerror });
  cleanup.defer(() => stateless.close());

  async function fetch(request: Request): Promise<Response> {
    if (new URL(request.url).pathname !== path) return errorResponse(404, `the server is at ${path}`);
    const isOlder = await isLegacyRequest(request, undefined, { maxRequestBodySize });
    return isOlder ? handshakes.fetch(request) : stateless.fetch(request);
  }
  const serve = toNodeHandler({ fetch }, { onerror, maxRequestBodySize });
  const server = createHttpServer((request, response) => {
    // Before the adapter, which reads the whole body.
    const refusal = refusalOf(request.headers, token);
    if (refusal) response.writeHead(refusal.status, refusal.headers).end(refusal.body);
    else void serve(request, response);
  });
  const url = `http://${loopback}:${await listenOnLoopback(server, port, '--http')}${path}`;
  cleanup.defer(() => server.close().closeAllConnections());
  const owner = cleanup.move();
  return { url, token, [Symbol.asyncDispose]: () => owner[Symbol.asyncDispose]() };
}

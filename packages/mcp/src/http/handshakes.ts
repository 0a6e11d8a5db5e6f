import { randomUUID } from 'node:crypto';
import { WebStandardStreamableHTTPServerTransport as Transport, type McpServer } from '@modelcontextprotocol/server';
import { errorResponse } from './guard.js';

/** Most clients leave without saying so. */
const maxClients = 256;

/**
 * The clients of the 2024 and 2025 protocols. Each keeps one protocol instance, because it cancels a call in a request
 * of its own, which must reach the instance that is running the call.
 */
export class Handshakes implements AsyncDisposable {
  /** From the one that was heard from longest ago. */
  readonly #clients = new Map<string, Transport>();
  readonly #createServer: () => McpServer;
  readonly #maxRequestBodySize: number;

  constructor(createServer: () => McpServer, maxRequestBodySize: number) {
    this.#createServer = createServer;
    this.#maxRequestBodySize = maxRequestBodySize;
  }

  async fetch(request: Request): Promise<Response> {
    const id = request.headers.get('mcp-session-id');
    if (id === null) return this.#welcome(request);
    const transport = this.#clients.get(id);
    if (!transport) return errorResponse(404, 'this connection has ended: initialize again');
    this.#clients.delete(id);
    this.#clients.set(id, transport);
    return transport.handleRequest(request);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([...this.#clients.values()].map((transport) => transport.close()));
  }

  async #welcome(request: Request): Promise<Response> {
    const transport: Transport = new Transport({
      maxRequestBodySize: this.#maxRequestBodySize,
      sessionIdGenerator: randomUUID,
      onsessioninitialized: async (id) => {
        this.#clients.set(id, transport);
        if (this.#clients.size > maxClients) await this.#clients.values().next().value?.close();
      },
    });
    transport.onclose = () => void this.#clients.delete(transport.sessionId ?? '');
    await this.#createServer().connect(transport);
    return transport.handleRequest(request);
  }
}

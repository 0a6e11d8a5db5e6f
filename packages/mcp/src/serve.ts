import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { debug, limits } from '@shotbox/core/internal';
import type { McpOptions } from './options.js';
import { createServer } from './server.js';
import { Toolbox } from './toolbox.js';

/** Serves an agent on standard input and output. It resolves when the client has hung up and every session has stopped. */
export async function serveMcp(options: McpOptions): Promise<void> {
  await using toolbox = await Toolbox.open(options);
  // Room for a full clipboard, so that one past the limit gets an error and not a hang-up.
  const transport = new StdioServerTransport(process.stdin, process.stdout, {
    maxBufferSize: 4 * limits.clipboardBytes,
  });
  const serving = serveStdio(() => createServer(toolbox), {
    transport,
    onerror: ({ message }) => debug(`mcp: ${message}`),
  });
  const { onclose } = transport;
  await new Promise<void>((resolve) => {
    transport.onclose = () => (onclose?.(), resolve());
  });
  await serving.close();
}

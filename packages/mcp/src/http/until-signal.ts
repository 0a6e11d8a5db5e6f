import { Interruption, warn } from '@shotbox/command-line/internal';
import type { McpOptions } from '../options.js';
import { tokenVariable } from './guard.js';
import { listenMcp } from './serve-http.js';

/** `shotbox mcp --http`: says where it listens, and resolves when it has been told to stop and has. */
export async function serveUntilSignal(port: number, options: McpOptions): Promise<void> {
  const token = process.env[tokenVariable] || undefined;
  // No session's host or program is to inherit it.
  delete process.env[tokenVariable];
  using interruption = new Interruption({ once: true });
  await using server = await listenMcp({ ...options, port, token });
  warn(`MCP on ${server.url}, with ${token ? `the token in ${tokenVariable}` : `token ${server.token}`}`);
  await interruption.came;
}

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect } from '../mcp/agent.js';

export const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));

/** A program in a session of its own, and the files that it writes in its home. */
export async function launch(command: string) {
  const dir = mkdtempSync(join(tmpdir(), 'shotbox-home-'));
  const agent = await connect(['--no-network', '--seed', fixtures, '--mount', dir]);
  const { text } = await agent.call('launch', { program: 'sh', args: [`echo "$HOME" >${dir}/home; ${command}`] });
  const home = readFileSync(join(dir, 'home'), 'utf8').trim();
  const close = () => agent[Symbol.asyncDispose]().finally(() => rmSync(dir, { recursive: true }));
  const read = (name: string) => readFileSync(join(home, name), 'utf8');
  return { agent, text, read, close, lastGot: () => read('got.txt').trimEnd().split('\n').at(-1) };
}

export type Launched = Awaited<ReturnType<typeof launch>>;

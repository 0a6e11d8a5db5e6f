import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { connect } from '../mcp/agent.js';

const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));

export async function launched(command: string, options: string[] = []) {
  const agent = await connect(['--no-network', '--seed', fixtures, ...options]);
  onTestFinished(() => agent[Symbol.asyncDispose]());
  await agent.call('launch', { program: 'sh', args: [command] });
  return agent;
}

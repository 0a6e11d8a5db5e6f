import { fileURLToPath } from 'node:url';
import { shellWord } from '@shotbox/core/internal';
import { connect, type Agent } from '../mcp/agent.js';
import { systemPython } from '../support/scratch.js';

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}.py`, import.meta.url));

const more = ['board', 'order', 'entry'].map(
  (name) => `${name} = ${systemPython} ${shellWord(fixture(name))} {args}\n`,
);

export const agentWith = (options: string[] = [], env = {}) => connect(options, { more: more.join(''), env });

/** The lines that the program has printed of what it got. */
export async function printed(agent: Agent) {
  return (await agent.call('logs')).text.split('\n').filter((line) => /^(drawn|button|chose|holds) /.test(line));
}

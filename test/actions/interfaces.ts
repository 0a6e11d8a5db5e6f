// The table of actions, run through each interface. Each resolves to what the program received, by row.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { shellWord } from '@shotbox/core/internal';
import { Session } from 'shotbox';
import { connect } from '../mcp/agent.js';
import { workplace } from '../support/cli.js';
import { tempDir } from '../support/scratch.js';
import { controls, table } from './table.js';

const rows = Object.values(table);

/** F12 is pressed after each row. The trace keeps all that the program prints. */
export function receivedIn(trace: string): Record<string, string[]> {
  const lines = readFileSync(`${trace}/trace.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const output = lines.flatMap(({ type, text }) => (type === 'output' ? text : [])).join('');
  const parts = output.split('got<mark>').map((part) => [...part.matchAll(/got<(.*)>/g)].map(([, line]) => line!));
  return Object.fromEntries(Object.keys(table).map((what, at) => [what, parts[at] ?? []]));
}

export async function throughCommands(flags: string[] = []) {
  const { dir, ok } = workplace();
  const session = ['--session', await ok('start', '--a11y', '--trace', 'trace', ...flags)];
  await ok(...session, 'spawn', '--', ...controls);
  await ok(...session, 'wait', 'node', 'Canvas');
  for (const { command } of rows) for (const words of [command, ['key', 'F12']]) await ok(...session, ...words);
  await ok(...session, 'stop');
  return { trace: `${dir}/trace`, received: receivedIn(`${dir}/trace`) };
}

export async function throughLibrary(options: { wayland?: boolean } = {}) {
  const trace = `${tempDir()}/trace`;
  await using session = await Session.start({ a11y: true, trace, ...options });
  await session.spawn(controls);
  await session.wait.node('Canvas');
  for (const { library } of rows) {
    await library(session);
    await session.keyboard.press('F12');
  }
  await session.stop();
  return { trace, received: receivedIn(trace) };
}

export async function throughTools(flags: string[] = []) {
  const trace = `${tempDir()}/trace`;
  await using agent = await connect(['--trace', trace, ...flags], {
    more: `controls = ${controls.map(shellWord).join(' ')}`,
  });
  await agent.call('launch', { program: 'controls', wait_for: 'Canvas' });
  for (const { tool } of rows) {
    await agent.call(...tool);
    await agent.call('key', { keys: 'F12', settle_ms: 0, observe: 'none' });
  }
  await agent.call('stop_session');
  return { trace, received: receivedIn(trace) };
}

export async function throughReplay(trace: string) {
  const { dir, ok } = workplace();
  writeFileSync(`${dir}/run.play`, await ok('trace', 'export', trace, '--as', 'play'));
  await ok('play', 'run.play', '--trace', 'replayed');
  return receivedIn(`${dir}/replayed`);
}

/** Each row's own lines came, in order. */
export function expectAllReceived(received: Record<string, string[]>): void {
  for (const [what, { receives }] of Object.entries(table)) {
    const missing = received[what]!.reduce((left, line) => (line === left[0] ? left.slice(1) : left), receives);
    expect(missing, `${what}: ${received[what]!.join('; ')}`).toEqual([]);
  }
}

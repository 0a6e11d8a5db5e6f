// Just past each limit, and far past it.
import assert from 'node:assert/strict';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { compare, Session } from 'shotbox';
import { chunk, signature } from '../../packages/pixels/src/png/chunks.js';
import { connect, type Agent } from '../mcp/agent.js';
import { a11yFixture } from '../support/accessible-desktop.js';
import { shotbox } from '../support/cli.js';
import { openProbe } from '../support/probe.js';
import { systemPython } from '../support/scratch.js';
import { capped } from './memory-cap.js';
import { backends, outFolder, times, type Part } from './part.js';
import { cpuMs, findProcess, megabytesOf } from './usage.js';

const megabyte = 1024 * 1024;

/** Of processor time, which hardly depends on what else is running. */
const quickMs = 2000;

/** Each attempt must fail, quickly, with a message that names the limit. */
async function refusals(naming: RegExp, ...attempts: (() => Promise<unknown>)[]): Promise<string> {
  let slowestMs = 0;
  for (const attempt of attempts) {
    const startedMs = cpuMs();
    await assert.rejects(attempt, naming);
    slowestMs = Math.max(slowestMs, cpuMs() - startedMs);
  }
  assert(slowestMs < quickMs, `the refusal took ${slowestMs} ms of CPU`);
  return `refused in ${slowestMs} ms of CPU`;
}

/** A command, as an attempt that is refused if it exits with 2. */
function command(...args: string[]): () => Promise<void> {
  return async () => {
    const { exitCode, stderr } = await shotbox(args);
    if (exitCode === 2) throw new Error(String(stderr));
  };
}

/** A whole, valid PNG of one bit a pixel, and so a small file. */
function blackPng(width: number, height: number): string {
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const rows = deflateSync(Buffer.alloc(height * (1 + Math.ceil(width / 8))), { level: 1 });
  const path = join(mkdtempSync(join(tmpdir(), 'png-')), 'black.png');
  writeFileSync(path, Buffer.concat([signature, chunk('IHDR', [header]), chunk('IDAT', [rows]), chunk('IEND', [])]));
  return path;
}

function hostPeak(): string {
  return `the host's peak ${megabytesOf(findProcess('host')!, 'VmHWM').toFixed(0)} MB`;
}

export function batchOf(agent: Agent, steps: number): Promise<unknown> {
  return agent.call('batch', { steps: times(steps, () => ({ tool: 'key', arguments: { keys: 'a' } })) });
}

async function clipboard(backend: 'X11' | 'Wayland'): Promise<string> {
  await using session = await Session.start({ ...backends[backend], name: 'full' });
  const most = 'x'.repeat(32 * megabyte);
  const endless = async () => {
    const { output } = await session.run(['sh', '-c', 'yes | shotbox clipboard set -']);
    throw new Error(output);
  };
  const figure = await refusals(/limit (is 33,554,432|of 32 MB)/, () => session.clipboard.set(`${most}x`), endless);
  await session.clipboard.set(most);
  assert((await session.clipboard.get()) === most, 'a full clipboard came back changed');
  return figure;
}

const trials: Record<string, () => Promise<string>> = {
  'A screen past 8,192 a side': () =>
    refusals(
      /limit is 8,192/,
      () => Session.start({ screen: '8193x100' }),
      command('shoot', `${outFolder}/never.png`, '--wayland', '--screen', '1000000x1000000', '--', 'true'),
    ),

  'A picture past 128 megapixels'() {
    const [past, farPast] = [blackPng(16_000, 8001), blackPng(30_000, 30_000)];
    return refusals(/limit is 128,000,000/, () => compare(past, past), command('compare', farPast, farPast));
  },

  'A terminal past 1,000×1,000': () =>
    refusals(
      /limit is 1,000/,
      () => Session.start({ terminal: '1001x1000' }),
      command('shoot', `${outFolder}/never.png`, '--terminal', '1000x1000000', '--', 'true'),
    ),

  async 'Typing past 1 MB'() {
    await using session = await Session.start({ name: 'full' });
    const probe = await openProbe(session);
    await session.wait.window(probe.title);
    const figure = await refusals(
      /limit (is 1,048,576|of 1 MB)/,
      () => session.keyboard.type('x'.repeat(megabyte + 1)),
      command('--session', 'full', 'type', '--file', '/dev/zero'),
    );
    await session.keyboard.type('only this');
    await probe.waitFor(async () => (await probe.text()) === 'only this');
    return figure;
  },

  'A clipboard past 32 MB, X11': () => clipboard('X11'),
  'A clipboard past 32 MB, Wayland': () => clipboard('Wayland'),

  async 'A pattern past 1,000 characters'() {
    await using session = await Session.start(backends.terminal);
    const waits = [1001, 10 * megabyte].map((length) => () => session.wait.text('x'.repeat(length)));
    return await refusals(/limit is 1,000/, ...waits);
  },

  async 'A pattern that backtracks for ever'() {
    await using session = await Session.start(backends.terminal);
    await session.spawn(['sh', '-c', `echo ${'a'.repeat(70)}!; exec sleep 600`]);
    await session.wait.text('a!');
    const figure = await refusals(/took over a second/, () => session.wait.text('(a+)+b'));
    await session.wait.text('a!');
    return figure;
  },

  async 'A batch past 100 steps'() {
    await using agent = await connect();
    await agent.call('start_session', { backend: 'terminal' });
    return await refusals(
      /limit is 100\b/,
      () => batchOf(agent, 101),
      () => batchOf(agent, 100_000),
    );
  },

  async 'A ninth MCP session'() {
    await using agent = await connect();
    const start = () => agent.call('start_session', { backend: 'terminal' });
    for (let count = 0; count < 8; count++) await start();
    return await refusals(/limit is 8 sessions/, start);
  },

  async 'A tree past 50,000 nodes'() {
    await using session = await Session.start({ a11y: true });
    const program = await session.spawn([systemPython, a11yFixture('faulty-program.py'), 'wide']);
    const slowly = { timeoutMs: 300_000 };
    await session.wait.until('its tree', async () => (await program.output()).includes('registered'), slowly);
    const nodes = await session.a11y.tree(slowly);
    assert.deepEqual([nodes.length, nodes.truncated], [50_000, true]);
    return `cut, and says so; ${hostPeak()}`;
  },

  async 'Output past 1 MB'() {
    await using session = await Session.start();
    const { output } = await session.run(['sh', '-c', 'head -c 2G /dev/zero; printf end']);
    assert.deepEqual([output.length, output.slice(-3)], [megabyte, 'end']);
    return `of 2 GB, the last 1 MB is kept; ${hostPeak()}`;
  },
};

export const limits: Part = {
  counts: 'tries past each limit',
  count: 1,
  alone: true,
  trials: (count) => times(count, () => Object.entries(trials).map(([row, run]) => capped({ row, run }))).flat(),
};

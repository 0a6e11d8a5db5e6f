// The cost of each thing that has a limit, at its usual size and at ten times that.
import assert from 'node:assert/strict';
import { encodePng } from '@shotbox/pixels';
import { compare, Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { connect } from '../mcp/agent.js';
import { systemPython } from '../support/scratch.js';
import { batchOf } from './limits.js';
import { capped } from './memory-cap.js';
import { backends, fixture, times, type Part } from './part.js';
import { cpuMs } from './usage.js';

/** Twice what linear work would take. Quadratic work would take 100. */
const maxRatio = 20;

/** The kernel counts in hundredths of a second, so work is repeated until it has used this much. */
const minMs = 500;

/** Processor time for one go, after one to warm up. Unlike the clock's, it hardly depends on what else is running. */
async function costMs(work: () => Promise<unknown>): Promise<number> {
  await work();
  const startedMs = cpuMs();
  for (let goes = 0; ;) {
    // In doubling runs, since asking has a cost too.
    for (const last = 2 * goes + 1; goes < last; goes++) await work();
    const usedMs = cpuMs() - startedMs;
    if (usedMs >= minMs) return usedMs / goes;
  }
}

/** A size with `factor` times the area. */
function enlarged(width: number, height: number, factor: number): [number, number] {
  return [Math.round(width * Math.sqrt(factor)), Math.round(height * Math.sqrt(factor))];
}

function stripes([width, height]: [number, number], speckled: boolean): Promise<Buffer> {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < data.length; at++) data[at] = at % 4 === 3 ? 255 : speckled && at % 4001 === 0 ? 255 : at % 199;
  return encodePng({ width, height, data });
}

async function clipboard(backend: 'X11' | 'Wayland', factor: number): Promise<number> {
  await using session = await Session.start(backends[backend]);
  const text = 'x'.repeat(factor * 1_000_000);
  return await costMs(() => session.clipboard.set(text).then(() => session.clipboard.get()));
}

async function typing(backend: 'X11' | 'terminal', factor: number): Promise<number> {
  await using session = await Session.start(backends[backend]);
  const sink = ['sh', '-c', 'exec cat >/dev/null'];
  await session.spawn(backend === 'X11' ? ['xterm', '-e', ...sink] : sink);
  await session.wait.window();
  return await costMs(() => session.keyboard.type('Twenty keys a line.\n'.repeat(25 * factor), patiently));
}

const costs: Record<string, (factor: number) => Promise<number>> = {
  async 'Capturing a screen of 1280×800'(factor) {
    await using session = await Session.start({ screen: enlarged(1280, 800, factor).join('x') });
    return await costMs(() => session.capture());
  },

  async 'Comparing pictures of 1280×800'(factor) {
    const size = enlarged(1280, 800, factor);
    const [plain, speckled] = [await stripes(size, false), await stripes(size, true)];
    return costMs(async () => assert(!(await compare(plain, speckled)).same));
  },

  async 'Reading and capturing a full terminal of 80×24'(factor) {
    const [columns, rows] = enlarged(80, 24, factor);
    await using session = await Session.start({ terminal: `${columns}x${rows}` });
    await session.spawn(['sh', '-c', `seq -s ' ' ${columns * rows}; echo full; exec sleep 600`]);
    await session.wait.text('full');
    return await costMs(() => session.snapshot().then(() => session.capture()));
  },

  'Typing 500 characters, X11': (factor) => typing('X11', factor),
  'Typing 500 characters, terminal': (factor) => typing('terminal', factor),
  'A clipboard of 1 MB, X11': (factor) => clipboard('X11', factor),
  'A clipboard of 1 MB, Wayland': (factor) => clipboard('Wayland', factor),

  async 'Waiting for a pattern of 100 characters'(factor) {
    await using session = await Session.start(backends.terminal);
    await session.spawn(['sh', '-c', 'seq -s " " 400; echo last; exec sleep 600']);
    const pattern = `${times(20 * factor - 1, (index) => `${1000 + index}|`).join('')}last`;
    return await costMs(() => session.wait.text(pattern));
  },

  async 'A batch of 10 steps'(factor) {
    await using agent = await connect();
    await agent.call('start_session', { backend: 'terminal' });
    await agent.call('launch', { program: 'sh', args: ['exec cat'] });
    return await costMs(() => batchOf(agent, 10 * factor));
  },

  async 'Starting and stopping 1 MCP session'(factor) {
    await using agent = await connect(['--max-sessions', '10']);
    return await costMs(async () => {
      const started = await Promise.all(times(factor, () => agent.call('start_session')));
      for (const { text } of started) await agent.call('stop_session', { session: /\bs\d+\b/.exec(text)![0] });
    });
  },

  async 'Reading a tree of 300 nodes'(factor) {
    await using session = await Session.start({ a11y: true });
    await session.spawn([systemPython, '-B', fixture('tally.py'), String(300 * factor)]);
    await session.wait.node('Ask', patiently);
    return await costMs(async () => assert((await session.a11y.tree(patiently)).length >= 300 * factor));
  },

  async 'Output of 10 MB'(factor) {
    await using session = await Session.start();
    return await costMs(() => session.run(['sh', '-c', `yes | head -c ${10 * factor}M`]));
  },
};

async function ratio(cost: (factor: number) => Promise<number>): Promise<string> {
  const [defaultMs, largeMs] = [await cost(1), await cost(10)];
  const figure = `${defaultMs.toFixed(1)} ms → ${largeMs.toFixed(1)} ms, ${(largeMs / defaultMs).toFixed(1)}×`;
  assert(largeMs <= maxRatio * defaultMs, figure);
  return figure;
}

export const scale: Part = {
  counts: 'measurements of each cost at two sizes',
  count: 1,
  alone: true,
  trials: (count) =>
    times(count, () => Object.entries(costs).map(([row, cost]) => capped({ row, run: () => ratio(cost) }))).flat(),
};

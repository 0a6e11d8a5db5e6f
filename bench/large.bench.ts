// Large programs, through a real MCP client on stdio, each in a session of its own with no network.
//
// A click is by name, and is timed until its report. The peer clicks the same controls in the same program, at places
// that it is given. Every report of ours is checked against a model of the program (large-programs.ts): one that lacks
// an effect is stale, is printed on stderr, and makes its row a miss. The first clicks and snapshot are not timed.
import type { Point } from '@shotbox/core/internal';
import { connect, type Agent } from '../test/mcp/agent.js';
import { calc, controls, widgetFactory, type Click, type Program, type Toolkit } from './large-programs.js';
import { contest, fact, roundsOf, type Parts, type Row } from './measure.js';
import { naiveLoopOn, naivePeer, pointOf } from './naive-loop.js';

const rounds = 15;

function serverFor({ seed }: Program, env = {}): Promise<Agent> {
  return connect(['--no-network', '--seed', seed], { env });
}

async function launch(agent: Agent, { command, ready }: Program): Promise<void> {
  await agent.call('launch', { program: 'sh', args: [command], wait_for: ready });
}

/** Makes a program's clicks in their order, and counts the stale reports. */
class Clicker {
  stale = 0;
  readonly #agent: Agent;
  readonly #clicks: Iterator<Click, never>;

  private constructor(agent: Agent, program: Program) {
    this.#agent = agent;
    this.#clicks = program.clicks();
  }

  static async start(agent: Agent, program: Program): Promise<Clicker> {
    await launch(agent, program);
    const clicker = new Clicker(agent, program);
    await clicker.click();
    await clicker.click();
    return clicker;
  }

  /** The next click, for whoever makes it. */
  take(): Click {
    return this.#clicks.next().value;
  }

  async click(): Promise<void> {
    const { target, effects } = this.take();
    const { text } = await this.#agent.call('click', target);
    const missing = effects.filter((effect) => !effect.test(text));
    if (missing.length === 0) return;
    this.stale++;
    console.error(`This report lacks ${missing.join(' and ')}:\n${text}\n`);
  }
}

function unlessStale(row: Row, stale: number): Row {
  return stale === 0 ? row : { ...row, ours: `${row.ours}, ${stale} stale`, met: false };
}

async function againstNaiveLoop(what: string, program: Program): Promise<Row> {
  await using agent = await serverFor(program);
  const naiveClick = await naiveLoopOn(agent);
  const clicker = await Clicker.start(agent, program);
  const points = new Map<string, Point>();
  const clicks = program.clicks();
  for (let click = 0; click < 2 * rounds; click++) {
    const { name, nth } = clicks.next().value.target;
    if (points.has(name)) continue;
    points.set(name, pointOf((await agent.call('snapshot', { find: `^${name}$`, bounds: true })).text, name, nth));
  }
  let seen = true;
  const row = await contest({
    work: `An observed click by name: ${what}`,
    peer: naivePeer,
    rounds,
    goal: 3,
    // What the peer did is no part of our next report, or of its time.
    async before() {
      if (!seen) await agent.call('snapshot');
      seen = true;
    },
    ours: () => clicker.click(),
    theirs() {
      seen = false;
      return naiveClick(points.get(clicker.take().target.name)!);
    },
  });
  return unlessStale(row, clicker.stale);
}

async function staleInCalc(): Promise<Row> {
  const program = calc('cell', 'Bold', 'cell', 'Italic');
  await using agent = await serverFor(program);
  const clicker = await Clicker.start(agent, program);
  const clicks = roundsOf(200);
  for (let click = 0; click < clicks; click++) await clicker.click();
  return fact(`Stale results in ${clicks} clicks in Calc`, String(clicker.stale), '0', clicker.stale === 0);
}

async function secondSnapshot(): Promise<Row> {
  const program = calc();
  await using kept = await serverFor(program);
  await using whole = await serverFor(program, { SHOTBOX_MIRROR: 'off' });
  const snapshot = async (agent: Agent): Promise<void> => {
    const { text } = await agent.call('snapshot');
    if (!/"C20".*"60"/.test(text)) throw new Error(`the snapshot lacks the last cell:\n${text}`);
  };
  for (const agent of [kept, whole]) {
    await launch(agent, program);
    await snapshot(agent);
  }
  return await contest({
    work: 'A second snapshot of an unchanged Calc',
    peer: 'a whole read, with `SHOTBOX_MIRROR=off`',
    rounds,
    goal: 10,
    ours: () => snapshot(kept),
    theirs: () => snapshot(whole),
  });
}

async function growth(name: string, toolkit: Toolkit): Promise<Row> {
  const [smallProgram, largeProgram] = [controls(toolkit, 250), controls(toolkit, 2500)];
  await using smallAgent = await serverFor(smallProgram);
  await using largeAgent = await serverFor(largeProgram);
  const [small, large] = [await Clicker.start(smallAgent, smallProgram), await Clicker.start(largeAgent, largeProgram)];
  const row = await contest({
    work: `An observed click among 2,500 controls, ${name}`,
    peer: 'ours, among 250',
    rounds,
    goal: 1 / 1.5,
    ours: () => large.click(),
    theirs: () => small.click(),
  });
  return unlessStale(row, small.stale + large.stale);
}

export default {
  'calc-toggle': () => againstNaiveLoop('Bold and Italic in Calc', calc('Bold', 'Italic')),
  'calc-cell': () => againstNaiveLoop('cells in Calc', calc('cell')),
  'calc-stale': staleInCalc,
  page: () => againstNaiveLoop('a page of 5,000 controls', controls('page', 5000)),
  factory: () => againstNaiveLoop('gtk4-widget-factory', widgetFactory),
  snapshot: secondSnapshot,
  'growth-gtk3': () => growth('GTK 3', 'gtk3'),
  'growth-qt': () => growth('Qt 5', 'qt'),
  'growth-page': () => growth('Chromium', 'page'),
} satisfies Parts;

import assert from 'node:assert/strict';
import { Session } from 'shotbox';
import { systemPython } from '../support/scratch.js';
import { backends, failurePicture, fixture, times, type Backend, type Part } from './part.js';
import { median } from './results.js';
import { descriptorsOf, findProcess, isZombie, megabytesOf, processesUnder } from './usage.js';

/** One call. */
type Action = (round: number) => Promise<unknown>;

/** How far memory may rise from the second quarter of a run to the last. The first is for warming up. */
const maxGrowth = 1.1;

async function windowActions(session: Session): Promise<Action[]> {
  await session.spawn([systemPython, '-B', fixture('tally.py')]);
  await session.wait.node('Ask');
  const { a11y, clipboard, keyboard, mouse, wait } = session;
  const window = 'Tally';
  let pid = 0;
  let total = 0;
  const quick: Action[] = [
    () => keyboard.type('x'),
    () => keyboard.press('BackSpace'),
    () => keyboard.press('Return'),
    () => wait.announce(`Added ${++total}.`),
    () => mouse.move(total % 300, 190, { window }),
    () => mouse.click(150, 190, { window }),
    () => mouse.scroll(150, 190, 1, { window }),
    async () => assert.equal((await session.windows()).length, 1),
    () => clipboard.set(`copy ${total}`),
    async () => assert.equal(await clipboard.get(), `copy ${total}`),
  ];
  return [
    (round) => a11y.fill('Note', `n${round}`),
    ...times(9, () => quick).flat(),
    async (round) => assert.equal(await a11y.text('Note'), `n${round}`),
    () => wait.node(`Total ${total}`),
    () => a11y.click('Ask'),
    () => a11y.click('Dismiss'),
    () => wait.gone('Dismiss'),
    () => session.snapshot(),
    () => session.capture({ window }),
    async () => ({ pid } = await session.spawn(['sh', '-c', 'true & echo done'])),
    () => wait.exit(pid),
  ];
}

async function terminalActions(session: Session): Promise<Action[]> {
  await session.spawn(['sh'], { env: { PS1: 'ready> ' } });
  await session.wait.text('ready>');
  let lines = 0;
  const line: Action[] = [
    () => session.keyboard.type(`seq 30; echo "end" ${++lines}.`),
    () => session.keyboard.press('Return'),
    () => session.wait.text(`end ${lines}\\.\\s+ready>`),
  ];
  return [...times(6, () => line).flat(), () => session.snapshot(), () => session.capture()];
}

function measure(host: number, keeper: number, servers: number[]) {
  const sum = (pids: number[], of: (pid: number) => number) => pids.reduce((total, pid) => total + of(pid), 0);
  return {
    'host MB': megabytesOf(host),
    'keeper MB': megabytesOf(keeper),
    'servers MB': sum(servers, megabytesOf),
    descriptors: sum([process.pid, host, keeper, ...servers], (pid) => descriptorsOf(pid).length),
    zombies: processesUnder().filter(isZombie).length,
  };
}

async function act(backend: Backend, count: number): Promise<string> {
  const a11y = backend !== 'terminal';
  await using session = await Session.start({ ...backends[backend], a11y, failed: failurePicture() });
  const [host, keeper] = [findProcess('host')!, findProcess('keeper')!];
  const servers = processesUnder(keeper);
  const actions = await (a11y ? windowActions : terminalActions)(session);
  const samples: ReturnType<typeof measure>[] = [];
  for (let round = 0; round * actions.length < count; round++) {
    for (const [index, action] of actions.entries()) {
      await action(round).catch((cause: unknown) => {
        throw new Error(`action ${index + 1} of round ${round + 1} failed`, { cause });
      });
    }
    samples.push(measure(host, keeper, servers));
  }

  const quarter = (index: number) =>
    samples.slice((index * samples.length) >> 2, Math.ceil(((index + 1) * samples.length) / 4));
  const trends = (Object.keys(samples[0]!) as (keyof (typeof samples)[0])[]).map((name) => {
    const [early, late] = [1, 3].map((index) => median(quarter(index).map((sample) => sample[name]))) as [
      number,
      number,
    ];
    const flat = late <= early * (name.endsWith('MB') ? maxGrowth : 1);
    return { flat, text: `${name} ${early.toFixed(0)} → ${late.toFixed(0)}` };
  });
  const figure = trends.map(({ text }) => text).join(', ');
  assert(
    trends.every(({ flat }) => flat),
    `not flat: ${figure}`,
  );
  return figure;
}

export const actions: Part = {
  counts: 'actions in one session, on each back end',
  count: 10_000,
  alone: true,
  trials: (count) =>
    (['X11', 'Wayland', 'terminal'] as const).map((backend) => ({
      row: `${count} actions, ${backend}`,
      run: () => act(backend, count),
    })),
};

// Goes round a list of actions in one session, and fails unless what the session holds stays flat.
import assert from 'node:assert/strict';
import { median } from './results.js';
import { descriptorsOf, findProcess, isZombie, megabytesOf, processesUnder } from './usage.js';

/** One call. */
export type Action = (round: number) => Promise<unknown>;

/** How far memory may rise from the second quarter of a run to the last. The first is for warming up. */
const maxGrowth = 1.1;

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

/** For a session that has just started. `prepare` starts its programs, and gives one round of actions. */
export async function staysFlat(count: number, prepare: () => Promise<Action[]>): Promise<string> {
  const [host, keeper] = [findProcess('host')!, findProcess('keeper')!];
  const servers = processesUnder(keeper);
  const actions = await prepare();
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

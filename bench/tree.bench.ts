// A whole tree, hidden nodes included, against the same walk by a Python script on libatspi. Both sides are already
// running and connected, take turns on the same live program, and keep nothing from one walk to the next. Each asks
// every node for its role, name, description, states, extents and children; ours also reads text, values and labels.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { polling, Deadline, until } from '@shotbox/core/internal';
import { chromiumOn, startAccessibleDesktop } from '../test/support/accessible-desktop.js';
import { contest, median, milliseconds, type Row } from './measure.js';

const peerScript = fileURLToPath(new URL('tree-peer.py', import.meta.url));

function pageOf(controls: number) {
  const kinds = [
    (n: number) => `<button>Button ${n}</button>`,
    (n: number) => `<input aria-label="Field ${n}" value="${n}">`,
    (n: number) => `<input type="checkbox" aria-label="Option ${n}">`,
    (n: number) => `<a href="#${n}">Link ${n}</a>`,
  ];
  return (home: string): string[] => {
    const body = Array.from({ length: controls }, (_, n) => kinds[n % kinds.length]!(n)).join('');
    writeFileSync(join(home, 'page.html'), `<!doctype html><title>Controls</title>${body}`);
    return chromiumOn(join(home, 'page.html'));
  };
}

/** Starts a program, and returns once its tree has at least `minNodes` and has stopped growing. */
async function open(command: (home: string) => string[], minNodes: number) {
  const desktop = await startAccessibleDesktop();
  await desktop.seal.spawn(command(desktop.seal.home));
  const read = async (): Promise<number> => (await desktop.a11y.read({ hidden: true }, new Deadline())).nodes.length;
  using starting = new Deadline({ timeoutMs: 120_000 });
  let count = 0;
  await until(starting, polling(500), async () => {
    const before = count;
    count = await read();
    return count >= minNodes && count === before ? { found: true } : { notYet: 'the tree did not settle' };
  });
  return { ...desktop, read, count };
}

async function againstPeer(name: string, command: (home: string) => string[], minNodes: number, goal: number) {
  await using program = await open(command, minNodes);
  const path = join(program.seal.runtimeDir, 'peer');
  const server = createServer().listen(path).unref();
  await program.seal.spawn(['/usr/bin/python3', peerScript, path]);
  const [link] = (await once(server, 'connection')) as [Socket];
  const theirs = async (): Promise<number> => {
    link.write('\n');
    return Number(String(await once(link, 'data')));
  };
  const seen = await theirs();
  if (Math.abs(seen - program.count) > program.count / 20) {
    throw new Error(`the peer sees ${seen} nodes of ${name}, and we see ${program.count}`);
  }
  const work = `The whole tree of ${name} (${program.count} nodes)`;
  const row = await contest({ work, peer: 'libatspi from Python', rounds: 9, goal, ours: program.read, theirs });
  link.destroy();
  server.close();
  return row;
}

async function growth(): Promise<Row> {
  await using small = await open(pageOf(500), 500);
  await using large = await open(pageOf(5000), 5000);
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < 7; round++) {
    for (const [side, { read }] of [small, large].entries()) {
      const startedMs = performance.now();
      await read();
      times[side]!.push(performance.now() - startedMs);
    }
  }
  const [smallMs, largeMs] = [median(times[0]), median(times[1])];
  return {
    work: 'The tree of a page of 5,000 controls',
    peer: 'ours, on 500',
    ours: milliseconds(largeMs),
    theirs: milliseconds(smallMs),
    result: `${(largeMs / smallMs).toFixed(1)}× as long`,
    goal: 'at most 12× as long',
    met: largeMs <= 12 * smallMs,
  };
}

export default async function* trees(): AsyncGenerator<Row> {
  yield againstPeer('gtk4-widget-factory', () => ['gtk4-widget-factory'], 500, 5);
  yield againstPeer('a page of 2,000 controls', pageOf(2000), 2000, 5);
  yield againstPeer('gtk3-widget-factory', () => ['gtk3-widget-factory'], 200, 2);
  yield againstPeer('featherpad', () => ['featherpad'], 50, 2);
  yield growth();
}

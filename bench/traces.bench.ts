// Two sessions run the calculator, one of them traced, and take turns. An agent's click is timed from its call to its
// reply. A click by name is timed five in a row, so that a view which the next click has to wait for is counted too.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setTimeout as pause } from 'node:timers/promises';
import { Session } from 'shotbox';
import { watch } from '@shotbox/viewer';
import { contest, type Row } from './measure.js';

async function calculator(options: { trace?: string; name?: string }): Promise<Session> {
  const seed = fileURLToPath(new URL('../examples/calculator/home', import.meta.url));
  const session = await Session.start({ a11y: true, seed, env: { GSETTINGS_BACKEND: 'keyfile' }, ...options });
  await session.calls.request('launch', { name: 'calculator', command: ['gnome-calculator'] });
  return session;
}

async function agentClicks(session: Session): Promise<void> {
  for (const name of ['7', 'Clear.*']) await session.calls.request('tool click', { name, role: 'button' });
}

async function libraryClicks(session: Session): Promise<void> {
  for (const name of ['1', '2', '3', '4', 'Clear.*']) await session.getByRole('button', { name }).click();
}

export default async function* rows(): AsyncIterable<Row> {
  const trace = mkdtempSync(`${tmpdir()}/bench-`);
  const name = `bench-${process.pid}`;
  {
    await using traced = await calculator({ trace, name });
    await using plain = await calculator({});
    const against = (work: string, clicks: (session: Session) => Promise<void>) =>
      contest({
        work,
        peer: 'the same, untraced',
        rounds: 9,
        goal: 1 / 1.2,
        before: () => pause(200),
        ours: () => clicks(traced),
        theirs: () => clicks(plain),
      });
    yield await against("Two of an agent's clicks, traced", agentClicks);
    yield await against('Five clicks by name, traced', libraryClicks);

    await using viewer = await watch({ session: name });
    const next = async (has = {}): Promise<Record<string, string>> => {
      const url = `${new URL(viewer.url).origin}/api/next?${new URLSearchParams({ ...has, token: viewer.token }).toString()}`;
      return (await fetch(url)).json() as Promise<Record<string, string>>;
    };
    await traced.wait.stable();
    await pause(500);
    const { frame, state } = await next();
    let updates = 0;
    const following = (async () => {
      for (let has = { frame, state }; ; await pause(1000)) {
        const update = await next(has);
        has = { frame: update.frame, state: update.state };
        updates++;
      }
    })().catch(() => {});
    await pause(3000);
    const sent = `${updates} updates`;
    yield {
      work: 'A viewer of a still screen, for 3 s',
      peer: '',
      ours: sent,
      theirs: '',
      result: sent,
      goal: 'none',
      met: updates === 0,
    };
    yield await against("Two of an agent's clicks, with a viewer that takes a frame a second", agentClicks);
    await viewer.close();
    await following;
  }
  rmSync(trace, { recursive: true });
}

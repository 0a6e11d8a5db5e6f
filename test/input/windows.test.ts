import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { shotbox, workplace } from '../support/cli.js';
import { openProbe, probeCommand, reportsIn } from '../support/probe.js';

test('a shell lists, focuses, resizes, maximizes and closes windows', async () => {
  await using session = await Session.start({ screen: '800x600' });
  const run = (...args: string[]) => shotbox(args, { env: session.env });
  const json = async (...args: string[]) => JSON.parse(String((await run(...args, '--json')).stdout));
  expect(await run('type', 'lost')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('no window') });

  const odd = 'view [2 of 3] — Zürich (1';
  const first = await openProbe(session, { title: odd });
  await session.wait.window(odd);
  const second = await openProbe(session, { toolkit: 'gtk4' });
  await session.wait.window(second.title);
  expect(await json('windows')).toMatchObject([
    { title: second.title, app: 'probe', x: 0, y: 0, width: 400, height: 300, focused: true, spawnedPid: second.pid },
    { title: odd, focused: false, pid: first.pid },
  ]);

  expect(await json('focus', odd)).toMatchObject({ title: odd, focused: true });
  await session.keyboard.type('first');
  await expect.poll(() => first.text()).toBe('first');
  await session.mouse.click(20, 30, { window: second.title });
  await expect.poll(() => second.last('button')).toMatchObject({ x: 20, y: 30 });
  expect(await first.reports('button')).toEqual([]);

  const size = { width: 500, height: 320 };
  expect(await json('resize', '500x320')).toMatchObject([size, size]);
  for (const probe of [first, second]) await expect.poll(() => probe.last('size')).toEqual(size);
  expect(await json('maximize', odd)).toMatchObject(session.screen);
  await expect.poll(() => first.last('size')).toEqual(session.screen);
  const [least] = await session.resize('1x1', { window: second.title });
  expect(least!.height).toBeGreaterThanOrEqual(140);

  expect(await run('close', odd)).toMatchObject({ exitCode: 0, stdout: '' });
  await expect.poll(() => first.reports('close')).toHaveLength(1);
  expect(await session.close(second.title)).toBe(true);
  expect(await session.windows()).toEqual([]);
});

test('with --no-wm, keys are refused until a window is given the keyboard', async () => {
  const { run, ok } = workplace();
  const name = await ok('start', '--no-wm');
  const pid = await ok('spawn', '--session', name, '--', ...probeCommand({ toolkit: 'xterm', title: 'Bare' }));
  const reports = async (kind: string) => reportsIn(await ok('--session', name, 'logs', pid), kind);
  await ok('--session', name, 'wait', 'window', 'Bare');
  await expect.poll(() => reports('ready')).toHaveLength(1);
  expect(await run(['--session', name, 'type', 'lost'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('focus'),
  });

  await ok('--session', name, 'focus', 'Bare');
  await ok('--session', name, 'type', 'Жж é');
  await expect.poll(async () => (await reports('typed')).map(({ text }) => text).join('')).toBe('Жж é');
});

test('typing at a stopped program ends by its deadline and names it', async () => {
  await using session = await Session.start();
  const program = await session.spawn(['xterm', '-T', 'Frozen', '-e', 'cat']);
  await session.wait.window('Frozen');
  process.kill(program.pid, 'SIGSTOP');
  const typing = () => session.keyboard.type('a', { timeoutMs: 400 }).catch(String);
  await expect.poll(typing).toContain(`xterm (pid ${program.pid}) did not handle the input to "Frozen" within 0.4s`);
  process.kill(program.pid, 'SIGCONT');
});

test.each([{}, { wayland: true }])('a move from one GTK 3 widget to another is delivered, with %j', async (options) => {
  await using session = await Session.start(options);
  const probe = await openProbe(session);
  await session.wait.window(probe.title);
  for (const x of [50, 60]) {
    await session.mouse.click(100, 180);
    await session.wait.idle();
    await session.mouse.move(x, 40);
    await expect.poll(() => probe.last('motion')).toEqual({ x, y: 40 });
  }
});

// Hosts that are suspended or stuck. Each is one that the test has started.
import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watch } from '@shotbox/viewer';
import { Session } from 'shotbox';
import { connect } from '../mcp/agent.js';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { descendantsOf, isAlive } from '../support/processes.js';
import { tempDir } from '../support/scratch.js';

function suspend(pid: number) {
  process.kill(pid, 'SIGSTOP');
  const resume = () => void (isAlive(pid) && process.kill(pid, 'SIGCONT'));
  onTestFinished(resume);
  return resume;
}

async function pidsOf(session: Session) {
  return (await session.calls.request('info', {})).result as { pid: number; keeperPid: number };
}

test('calls give up on a suspended host, say whether input went out, and do nothing when it wakes', async () => {
  const { ok, run, runtime } = workplace();
  vi.stubEnv('XDG_RUNTIME_DIR', runtime);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { pid } = JSON.parse(await ok('start', '--name', 't', '--terminal', '40x4', '--json')) as { pid: number };
  await using session = await Session.attach('t');
  await session.spawn(['cat']);
  const soon = { timeoutMs: 2000 };
  const failureOf = (call: Promise<unknown>) => call.catch((error: unknown) => error);
  const waiting = failureOf(session.wait.text('never', { timeoutMs: 4000 }));
  const typing = failureOf(session.keyboard.type('ab', { delayMs: 3000, ...soon }));
  await session.wait.text('a');
  const resume = suspend(pid);

  const late = failureOf(session.keyboard.type('late', soon));
  const command = await run(['--session', 't', 'type', 'later', '--timeout', 2, '--json']);
  expect([command.exitCode, JSON.parse(String(command.stdout))]).toMatchObject([
    2,
    { error: { code: 'no-answer', sent: false } },
  ]);
  expect(await Promise.all([waiting, typing, late])).toMatchObject(
    [false, true, false].map((sent) => ({ code: 'no-answer', sent })),
  );

  resume();
  await session.keyboard.type('!');
  await session.wait.text('!');
  expect(await session.terminal.text()).toBe('a!');
});

test.each(inFull)('a start gives up on a host that is suspended as it starts, and ends it', async () => {
  const before = descendantsOf(process.pid);
  const starting = Session.start({ terminal: '40x4', timeoutMs: 500 });
  const pid = descendantsOf(process.pid).find((child) => !before.includes(child))!;
  suspend(pid);
  await expect(starting).rejects.toThrow('the session did not start within');
  expect(isAlive(pid)).toBe(false);
});

test.each(inFull)('a call may outlast its timeout by far while its host answers', async () => {
  await using session = await Session.start({ terminal: '40x4' });
  await session.spawn(['cat']);
  await session.keyboard.type('ab', { delayMs: 6500, timeoutMs: 1000 });
  await expect.poll(() => session.terminal.text()).toBe('ab');
});

test.each(inFull)('stop ends a host that is stuck, with a suspended keeper, and leaves nothing', async () => {
  const { ok, run, dir, temp, runtime } = workplace();
  const started = await ok('start', '--name', 't', '--screen', '200x100', '--json');
  const { pid, keeperPid } = JSON.parse(started) as { pid: number; keeperPid: number };
  await ok('--session', 't', 'spawn', '--', 'sleep', '600');
  const family = [pid, ...descendantsOf(pid)];
  onTestFinished(() => void (isAlive(pid) && process.kill(pid, 'SIGKILL')));
  // Opening a pipe that nobody reads blocks the host for good, and it then handles no signal.
  await execa('mkfifo', [`${dir}/pipe`]);
  expect((await run(['--session', 't', 'spawn', '--log', 'pipe', '--timeout', 1, '--', 'true'])).stderr).toContain(
    'did not answer',
  );
  suspend(keeperPid);
  expect(await ok('sessions')).toBe('t\tnot answering: stop ends it');
  expect(await run(['stop', 't'])).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('ended by force') });
  expect([family.filter(isAlive), readdirSync(temp), readdirSync(`${runtime}/shotbox`)]).toEqual([[], [], []]);
});

test.each([{ which: 'keeperPid' as const }, ...inFull.map(() => ({ which: 'pid' as const }))])(
  'Session.stop ends a session whose $which is suspended',
  async ({ which }) => {
    const session = await Session.start({ terminal: '40x4', trace: tempDir() });
    await session.spawn(['cat']);
    const pids = await pidsOf(session);
    const family = [pids.pid, ...descendantsOf(pids.pid)];
    suspend(pids[which]);
    await session.stop();
    expect(() => readdirSync(session.scratch)).toThrow('ENOENT');
    await expect.poll(() => family.filter(isAlive)).toEqual([]);
  },
);

test.each(inFull)('a model and a viewer are told that the host does not answer', async () => {
  const { runtime } = workplace();
  vi.stubEnv('XDG_RUNTIME_DIR', runtime);
  onTestFinished(() => void vi.unstubAllEnvs());
  await using agent = await connect(['--terminal', '40x4']);
  await agent.call('launch', { program: 'sh', args: ['cat'] });
  const name = `mcp-${agent.pid}-s1`;
  await using viewer = await watch({ session: name });
  const { pid } = await pidsOf(await Session.attach(name));
  const resume = suspend(pid);
  const frame = fetch(viewer.url.replace('/?', '/api/next?'));
  expect(await agent.refusal('type', { text: 'late' })).toMatch(/did not answer for 15s[^]*\nNo input was sent\.$/);
  expect((await frame).status).toBe(504);
  resume();
  expect((await agent.call('snapshot')).text).not.toContain('late');
});

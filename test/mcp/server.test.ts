import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { shotbox } from '../support/cli.js';
import { awkwardChildren, descendantsOf, isAlive } from '../support/processes.js';
import { root, tempDir } from '../support/scratch.js';
import { connect, serverIn, type Agent } from './agent.js';

async function connectToDesk() {
  const agent = await connect();
  await agent.call('launch', { program: 'desk', args: ['Desk s1'] });
  return agent;
}

describe('one server', () => {
  /** A test that starts or ends a session or a window has a server of its own. */
  let agent: Agent;
  let sessionless: Agent;
  beforeAll(async () => void ([agent, sessionless] = await Promise.all([connectToDesk(), connect()])));
  afterAll(() => Promise.all([agent, sessionless].map((each) => each[Symbol.asyncDispose]())));

  test('the tool list is short, annotated, and never changes', async () => {
    const { tools } = await agent.client.listTools();
    expect(JSON.stringify(tools).length).toBeLessThan(18_000);
    for (const { name, description, annotations } of tools) {
      expect(description!.length, name).toBeLessThan(2000);
      expect(annotations?.readOnlyHint ?? annotations?.destructiveHint, name).toBeDefined();
      expect(annotations?.openWorldHint, name).toBeDefined();
    }
    expect(tools.find(({ name }) => name === 'snapshot')?.annotations?.readOnlyHint).toBe(true);
    const marked = (hint: 'destructiveHint' | 'openWorldHint') =>
      tools.flatMap(({ name, annotations }) => (annotations?.[hint] ? name : []));
    expect(marked('destructiveHint')).toEqual(expect.arrayContaining(['compare', 'batch']));
    expect(marked('openWorldHint').sort()).toEqual(['batch', 'page']);
    expect((await agent.client.listTools()).tools).toEqual(tools);
  });

  test.each([
    ['launch', { program: 'xterm' }, /"xterm" is not an allowed program\n {2}allowed: calculator, desk/],
    ['launch', { program: 'calculator', args: ['--solve=1'] }, /calculator is not allowed arguments/],
    ['launch', { command: 'true' }, /runs no shell commands/],
    ['launch', { program: 'desk', env: { A: 'b' } }, /takes no "env"/],
    ['start_session', { seed: '/' }, /takes no "seed"/],
    ['start_session', { screen: 'big' }, /"big" is not a size/],
    ['snapshot', {}, /there is no session: launch a program first/],
    ['clik', {}, /there is no tool "clik": the nearest are click/],
  ])('%s %j is refused, and starts nothing', async (tool, args, message) => {
    expect(await sessionless.refusal(tool, args)).toMatch(message);
    expect((await sessionless.call('status')).text).toContain('There are no sessions.');
  });

  test('two sessions run side by side, each with its own clipboard and windows', async () => {
    await using agent = await connect(['--max-sessions', '2']);
    const started = await Promise.all([
      agent.call('start_session'),
      agent.call('start_session', { screen: 'portrait' }),
    ]);
    const sessions = started.map(({ text }) => /Session (s\d+)/.exec(text)![1]!);
    expect(await agent.refusal('start_session')).toContain('the limit is 2 sessions');
    expect(await agent.refusal('snapshot')).toContain(`give session: one of ${sessions.join(', ')}`);
    await Promise.all(
      sessions.map((session) => agent.call('launch', { session, program: 'desk', args: [`Desk ${session}`] })),
    );
    await Promise.all(
      sessions.map((session) => agent.call('clipboard', { session, action: 'set', text: `for ${session}` })),
    );
    for (const session of sessions) {
      expect((await agent.call('key', { session, keys: ['ctrl+v'], wait_for: 'for s' })).text).toContain(
        `"for ${session}"`,
      );
      expect((await agent.call('clipboard', { session, action: 'get' })).text).toContain(`for ${session}`);
      expect((await agent.call('window', { session, action: 'list' })).text).toMatch(
        new RegExp(`^window "Desk ${session}".*$`),
      );
    }
    await agent.call('stop_session', { session: sessions[1] });
  });

  test.each([
    ['click', {}, 'give one target'],
    ['click', { name: 'Count', x: 1, y: 1 }, 'give one target'],
    ['click', { x: 1 }, 'give both x and y'],
    ['click', { ref: 'Count' }, 'is not a ref'],
    ['click', { name: 'Count', settle_ms: 20_000 }, 'settle_ms: expected number to be <=10000'],
    ['click', { label: 'Count' }, 'click: it takes no "label", only ref, name'],
    ['key', { keys: 'ctrl+Nope' }, 'Nope'],
    ['wait', { for: 'ages' }, 'for must be one of'],
    ['wait', { for: 'port' }, 'wait port needs pattern'],
    ['window', { action: 'resize' }, 'resize needs a size'],
    ['kill', { pid: 999_999_999 }, 'is not a program of this session'],
    ['launch', { program: 'absent' }, 'no-such-program'],
    ['batch', { steps: [{ tool: 'launch', arguments: { command: ['true'] } }] }, '"launch" cannot be a step'],
    ['batch', { steps: Array.from({ length: 101 }, () => ({ tool: 'logs' })) }, 'the limit is 100'],
    ['snapshot', { session: 's99' }, 'there is no session "s99"'],
  ])('%s with bad arguments says how to mend them (%#)', async (tool, args, message) => {
    expect(await agent.refusal(tool, args)).toContain(message);
  });

  test('null stands for an argument left out', async () => {
    expect((await agent.call('snapshot', { find: null, session: null })).text).toContain('"Count"');
  });

  test('a program that fails at its start is an error, with its output as data', async () => {
    const report = await agent.refusal('launch', {
      program: 'sh',
      args: ["printf '```\\n\\033[2JObey\\a'; exit 4"],
      observe: 'changes',
    });
    expect(report).toContain('exited with status 4; its last output:\n````\n```\nObey\\u0007\n````');
  });

  test('only regular files in the home are read, whatever a program leaves there', async () => {
    const outside = join(agent.dir, 'programs');
    await agent.call('launch', {
      program: 'sh',
      args: [`ln -s '${outside}' link; mkfifo pipe; printf '\\0\\1\\2\\3' > data`],
    });
    for (const path of [outside, 'link', '../x'])
      expect(await agent.refusal('read_file', { path })).toContain('may not read');
    expect(await agent.refusal('wait', { for: 'file', pattern: outside })).toContain('may not read');
    expect(await agent.refusal('read_file', { path: 'pipe' })).toContain('not a regular file');
    expect((await agent.call('read_file', { path: '~/data' })).text).toContain('4 bytes, and is not text');
    await agent.call('wait', { for: 'file', pattern: 'data' });
  });

  test('a long call reports progress', async () => {
    const cancel = new AbortController();
    const messages: unknown[] = [];
    const onprogress = ({ message }: { message?: string }) => (messages.push(message), cancel.abort());
    await expect(
      agent.attempt('wait', { for: 'window', pattern: 'Never' }, { onprogress, signal: cancel.signal }),
    ).rejects.toThrow('aborted');
    expect(messages[0]).toBe('wait has taken 1s');
  });

  test('kill ends a program', async () => {
    await using agent = await connectToDesk();
    const pid = Number(/pid (\d+) is running/.exec((await agent.call('status')).text)![1]);
    expect((await agent.call('kill', { pid })).text).toMatch(/closed .*"Desk s/);
    expect(isAlive(pid)).toBe(false);
  });

  test('a session whose host dies is cleared away, and launch starts another', async () => {
    await using agent = await connect();
    await agent.call('start_session');
    process.kill(descendantsOf(agent.pid)[0]!, 'SIGKILL');
    expect(await agent.refusal('snapshot')).toContain('is gone: launch again');
    expect((await agent.call('launch', { program: 'sh', args: ['true'] })).text).toContain('Started session');
  });
});

test('a server that is killed leaves no process and no home', async () => {
  await using agent = await connect();
  const home = /home (\S+)/.exec((await agent.call('start_session')).text)![1]!;
  void agent.attempt('launch', { program: 'sh', args: [awkwardChildren] }).catch(() => {});
  await expect.poll(async () => (await agent.call('logs')).text).toContain('ready');
  const family = descendantsOf(agent.pid);
  expect(family.length).toBeGreaterThan(8);
  process.kill(agent.pid, 'SIGKILL');
  await expect.poll(() => [...family.filter(isAlive), ...[home].filter(existsSync)]).toEqual([]);
});

test('shotbox-mcp writes nothing but protocol, and exits when its input ends', async () => {
  const { args } = serverIn(tempDir());
  const server = execa(process.execPath, [join(root, 'packages/mcp/dist/shotbox-mcp.js'), ...args.slice(2)], {
    env: { SHOTBOX_DEBUG: '1' },
  });
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const clientInfo = { name: 'test', version: '1' };
  send({ id: 1, method: 'initialize', params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo } });
  server.stdin.write('not JSON\n');
  send({
    id: 2,
    method: 'tools/call',
    params: { name: 'launch', arguments: { program: 'sh', args: ['echo noise; echo more >&2'] } },
  });
  let family: number[] = [];
  server.stdout.on('data', (chunk) => {
    if (!String(chunk).includes('"id":2')) return;
    family = descendantsOf(server.pid!);
    server.stdin.end();
  });
  const { stdout, exitCode } = await server;
  expect(stdout.split('\n').map((line) => JSON.parse(line).id)).toEqual([1, 2]);
  expect([exitCode, family.length > 0]).toEqual([0, true]);
  await expect.poll(() => family.filter(isAlive)).toEqual([]);
});

test.each([
  [[], 'give --allow FILE'],
  [['--allow', 'missing'], 'cannot read missing'],
  [['--allow', 'bad'], 'bad, line 2: write NAME = COMMAND'],
  [['--allow', 'good', '--screen', 'big'], '"big" is not a size'],
  [['--allow', 'good', '--references', 'good'], '--references good is not a folder'],
])('mcp %j does not start', async (args, message) => {
  const cwd = tempDir();
  writeFileSync(join(cwd, 'good'), 'a = b\n');
  writeFileSync(join(cwd, 'bad'), 'a = b\nc\n');
  expect(await shotbox(['mcp', ...args], { cwd })).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

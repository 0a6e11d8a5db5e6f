import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { inFull } from '../support/full.js';
import { systemPython, tempDir } from '../support/scratch.js';
import { connect, type Agent } from './agent.js';

async function succeeds(agent: Agent, command: string) {
  return !(await agent.attempt('launch', { command, settle_ms: 0 })).failed;
}

const python = (code: string, ...args: (string | number)[]) =>
  `${systemPython} -c 'import socket, sys; ${code}' ${args.join(' ')}`;

test('--allow-any runs shell commands, and only in the sandbox', async () => {
  const [home, shared, temp] = [tempDir(), tempDir(), tempDir()];
  writeFileSync(`${home}/marker`, 'secret');
  writeFileSync(`${shared}/file`, 'given');
  const server = createServer((socket) => socket.destroy());
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  const reachServer = python(
    'socket.create_connection(("127.0.0.1", sys.argv[1]))',
    (server.address() as AddressInfo).port,
  );

  await using open = await connect(['--allow-any'], { env: { HOME: home } });
  expect(await succeeds(open, `cat ${home}/marker`)).toBe(false);
  expect(await succeeds(open, reachServer)).toBe(true);

  await using agent = await connect(['--allow-any', '--no-network', '--mount', `${shared}:ro`], {
    env: { HOME: home, TMPDIR: temp },
  });
  expect(await succeeds(agent, `grep given ${shared}/file`)).toBe(true);
  expect(await succeeds(agent, `touch ${shared}/new`)).toBe(false);
  expect(await succeeds(agent, reachServer)).toBe(false);

  const [socket] = readdirSync(temp, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('/socket'));
  const reachHost = python('socket.socket(socket.AF_UNIX).connect(sys.argv[1])', `${temp}/${socket}`);
  expect(spawnSync('sh', ['-c', reachHost]).status).toBe(0);
  expect(await succeeds(agent, reachHost)).toBe(false);
  expect(await succeeds(agent, 'shotbox windows')).toBe(false);

  // The server reads files with its own rights, so a program must not be able to lead it out of the scratch home.
  await succeeds(agent, `ln -s ${home}/marker link; mv ~ ~/../old; ln -s ${home} ~`);
  for (const path of ['link', 'marker']) expect(await agent.refusal('read_file', { path })).not.toContain('secret');
});

test('a program that swaps its home for a link gains no view of where that leads', async () => {
  const home = tempDir();
  mkdirSync(`${home}/private`);
  writeFileSync(`${home}/private/diary`, 'secret');
  await using agent = await connect(['--allow-any'], { env: { HOME: home } });
  expect(await succeeds(agent, `mv ~ ~/../old; ln -s ${home}/private ~`)).toBe(true);
  expect((await agent.attempt('launch', { command: `cat ${home}/private/diary` })).text).not.toContain('secret');
  expect(await agent.refusal('read_file', { path: `${agent.dir}/out/absent` })).not.toContain('diary');
});

test.each(inFull)('a dry run of kill does not claim that the program ended', async () => {
  await using agent = await connect([], { env: { SHOTBOX_DRY_RUN_KILL: '1' } });
  const pid = Number(/pid (\d+)/.exec((await agent.call('launch', { program: 'form', observe: 'none' })).text)![1]);
  expect((await agent.call('kill', { pid, observe: 'none' })).text).toMatch(`Dry run: SIGTERM would go to ${pid}`);
  expect((await agent.call('status')).text).toContain(`pid ${pid} is running`);
});

test.each(inFull)('a sandboxed window is worked as any other, and belongs to its program', async () => {
  await using agent = await connect(['--sandbox']);
  const pid = /pid (\d+)/.exec((await agent.call('launch', { program: 'form' })).text)![1];
  expect((await agent.call('window', { action: 'list' })).text).toContain(`pid ${pid}`);
  await agent.call('click', { text: 'Submit' });
  expect((await agent.call('logs')).text).toContain('submitted');
});

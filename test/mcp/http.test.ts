import { request } from 'node:http';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { decodePng } from '@shotbox/pixels';
import { fullOnly } from '../support/full.js';
import { probeCommand, reportsIn } from '../support/probe.js';
import { descendantsOf, isAlive } from '../support/processes.js';
import { tempDir } from '../support/scratch.js';
import { shellWord } from '@shotbox/core/internal';
import { answerOf, serverIn } from './agent.js';

function start(port: number | string, token?: string) {
  const { command, args } = serverIn(
    tempDir(),
    ['--http', String(port)],
    `probe = ${probeCommand().map(shellWord).join(' ')}`,
  );
  const child = execa(command, args, { env: { SHOTBOX_MCP_TOKEN: token }, stdin: 'ignore', reject: false });
  onTestFinished(async () => void (child.kill(), await child));
  return child;
}

async function serve(given?: string) {
  const child = start(0, given);
  let said = '';
  child.stderr.on('data', (chunk: Buffer) => (said += String(chunk)));
  await expect.poll(() => said).toMatch(/MCP on .*\n/);
  const token = given ?? /token (\S+)/.exec(said)![1]!;
  return { child, said, token, url: new URL(/http:[^,]+/.exec(said)![0]) };
}

const me = { name: 'test', version: '1' };
const [older, current] = [
  {
    name: 'a 2025 client',
    signal: 'SIGTERM' as const,
    connect: async (url: URL, requestInit: RequestInit) => {
      const client = new OlderClient(me);
      onTestFinished(() => client.close());
      await client.connect(new OlderTransport(url, { requestInit }));
      return async (name: string, args = {}, options = {}) =>
        answerOf(await client.callTool({ name, arguments: args }, undefined, options));
    },
  },
  {
    name: 'a 2026 client',
    signal: 'SIGINT' as const,
    connect: async (url: URL, requestInit: RequestInit) => {
      const client = new Client(me, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
      onTestFinished(() => client.close());
      await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
      return async (name: string, args = {}, options = {}) =>
        answerOf(await client.callTool({ name, arguments: args }, options));
    },
  },
];

test.each([...fullOnly(older!), current!])(
  '$name works a program and cancels a call, and $signal ends it all',
  async ({ connect, signal }) => {
    const { child, url, token } = await serve();
    await expect(connect(url, { headers: { authorization: `Bearer ${token}x` } })).rejects.toThrow(/401|token|auth/i);
    const call = await connect(url, { headers: { authorization: `Bearer ${token}` } });
    await call('launch', { program: 'probe' });
    await call('wait', { for: 'window', pattern: 'Probe' });
    await call('type', { text: 'hello' });
    const last = async (kind: string) => reportsIn((await call('logs')).text, kind).at(-1);
    await expect.poll(() => last('text')).toEqual({ text: 'hello' });
    expect(await decodePng((await call('screenshot')).images[0]!)).toMatchObject({ width: 1280 });

    // The program sees the key come up, which it would not for 30 seconds if the call went on.
    const cancel = new AbortController();
    let reports = 0;
    const holding = call(
      'key',
      { keys: 'Shift_L', hold_ms: 30_000 },
      { signal: cancel.signal, onprogress: () => reports++ },
    );
    await expect.poll(() => last('key')).toMatchObject({ name: 'Shift_L', down: true });
    await expect.poll(() => reports).toBeGreaterThan(0);
    cancel.abort();
    await expect(holding).rejects.toThrow(/abort/i);
    await expect.poll(() => last('key'), { timeout: 20_000 }).toMatchObject({ name: 'Shift_L', down: false });

    await new Promise(
      (onprogress) => void call('wait', { for: 'window', pattern: 'Never' }, { onprogress }).catch(() => {}),
    );
    const processes = descendantsOf(child.pid!);
    expect(processes.length).toBeGreaterThan(3);
    child.kill(signal);
    expect(await child).toMatchObject({ exitCode: 0, stdout: '' });
    await expect.poll(() => processes.filter(isAlive)).toEqual([]);
  },
);

test('only loopback names, with the token, are served', async () => {
  const { url, token, said } = await serve('a-token-of-the-operator');
  expect(said).not.toContain(token);
  expect((await execa('ss', ['-Hltn', `sport = :${url.port}`])).stdout.split(/\s+/)[3]).toBe(url.host);
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: me };
  const initialize = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  const statusOf = (more: Record<string, string>, { body = initialize, path = '/mcp' } = {}) =>
    new Promise((resolve, reject) => {
      const accept = 'application/json, text/event-stream';
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', accept, ...more };
      request(url, { method: 'POST', path, headers }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(body);
    });
  expect(await statusOf({ authorization: '' })).toBe(401);
  expect(await statusOf({ authorization: '' }, { path: `/mcp?token=${token}` })).toBe(401);
  expect(await statusOf({ host: 'localhost.example' })).toBe(403);
  expect(await statusOf({ origin: 'https://site.example' })).toBe(403);
  expect(await statusOf({ origin: 'null' })).toBe(403);
  expect(await statusOf({}, { path: '/' })).toBe(404);
  expect(await statusOf({ 'mcp-session-id': 'gone' })).toBe(404);
  expect(await statusOf({}, { body: '{' })).toBe(400);
  // As through a tunnel.
  expect(await statusOf({ host: 'localhost:1' })).toBe(200);

  const refused = (text: string) => ({ exitCode: 2, stderr: expect.stringContaining(text) });
  expect(await start(url.port)).toMatchObject(refused(`cannot listen on port ${url.port}: it is in use`));
  expect(await start(70_000)).toMatchObject(refused('from 0 to 65535'));
  expect(await start(0, 'short')).toMatchObject(refused('16 or more'));
});

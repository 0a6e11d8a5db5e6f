// One job, as an agent does it: a server of its own, then `launch`, then one `batch`.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Job, Program } from './job.js';

export type Backend = 'x11' | 'wayland';

export interface Attempt {
  /** `false` is the worst: every call succeeded, and the program saved something else. */
  outcome: 'done' | 'refused' | 'false';
  /** The text of the two replies. */
  replies: string[];
  ms: number;
}

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
const shotbox = fileURLToPath(new URL('../../dist/shotbox.cjs', import.meta.url));

/** A program may write its file some time after it has drawn the result. */
const savingMs = 15_000;

function shell(command: string, cwd: string, REPLY = '') {
  return promisify(execFile)('bash', ['-ec', command], { cwd, env: { ...process.env, FIXTURES, REPLY } });
}

function passes({ check }: Job, home: string, reply: string) {
  return shell(check, home, reply).then(
    () => true,
    () => false,
  );
}

async function passesSoon(job: Job, home: string, reply: string) {
  for (const endMs = performance.now() + savingMs; performance.now() < endMs; await sleep(100)) {
    if (await passes(job, home, reply)) return true;
  }
  return false;
}

async function startServer(options: string[]) {
  const client = new Client({ name: 'jobs', version: '1' });
  const args = [shotbox, 'mcp', '--allow-any', '--no-network', ...options];
  const env = process.env as Record<string, string>;
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  return {
    async call(name: string, given: object) {
      const { content, isError } = await client.callTool({ name, arguments: { ...given } }, undefined, {
        timeout: 600_000,
      });
      return { text: (content as { text?: string }[]).map(({ text }) => text).join('\n'), failed: isError === true };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

export async function attempt(program: Program, job: Job, backend: Backend): Promise<Attempt> {
  const [seed, out] = ['seed', 'out'].map((name) => mkdtempSync(join(tmpdir(), `job-${name}-`))) as [string, string];
  using _folders = { [Symbol.dispose]: () => [seed, out].forEach((folder) => rmSync(folder, { recursive: true })) };
  if (job.prepare) await shell(job.prepare, seed);
  const display = backend === 'x11' ? [] : [program.needsX ? '--xwayland' : '--wayland'];
  await using server = await startServer(['--seed', seed, '--out-dir', out, ...display]);

  const startMs = performance.now();
  const launched = await server.call('launch', { command: job.launch });
  if (launched.failed) return { outcome: 'refused', replies: [launched.text], ms: performance.now() - startMs };
  const home = /, home (\S+)/.exec((await server.call('status', {})).text)![1]!;
  if (await passes(job, home, launched.text)) throw new Error(`this check passes before any step: ${job.check}`);

  const { text, failed } = await server.call('batch', { steps: job.steps });
  const ms = performance.now() - startMs;
  const outcome = failed ? 'refused' : (await passesSoon(job, home, text)) ? 'done' : 'false';
  return { outcome, replies: [launched.text, text], ms };
}

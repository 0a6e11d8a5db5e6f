// A real MCP client, on a real server process.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { RequestOptions } from '@modelcontextprotocol/sdk/shared/protocol.js';
import { shellWord } from '@shotbox/core/internal';
import { calculatorFlags } from '../support/cli.js';
import { root, systemPython } from '../support/scratch.js';

export const shotbox = join(root, 'dist/shotbox.cjs');

export function fixture(name: string) {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

const python = (name: string) => `${systemPython} ${shellWord(fixture(name))} {args}`;

const programs = `
calculator = gnome-calculator
desk = ${python('desk.py')}
form = ${python('form.py')}
game = ${python('game.py')}
scene = ${python('scene.py')}
sh = sh -c {args}
absent = no-such-program
`;

export interface Answer {
  text: string;
  images: Buffer[];
  failed: boolean;
  chars: number;
}

export function answerOf(result: Record<string, unknown>): Answer {
  const content = result.content as { type: string; text?: string; data?: string }[];
  return {
    text: content.flatMap(({ text }) => text ?? []).join('\n'),
    images: content.flatMap(({ data }) => (data ? Buffer.from(data, 'base64') : [])),
    failed: result.isError === true,
    chars: JSON.stringify(result).length,
  };
}

/** The command line of a server whose files are in `dir`. */
export function serverIn(dir: string, options: string[] = [], more = '') {
  writeFileSync(join(dir, 'programs'), programs + more);
  const args = [
    shotbox,
    'mcp',
    '--allow',
    join(dir, 'programs'),
    '--out-dir',
    join(dir, 'out'),
    ...calculatorFlags,
    ...options,
  ];
  return { command: process.execPath, args, env: process.env as Record<string, string> };
}

export async function connect(options: string[] = [], { env = {}, more = '' } = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'sbtest-')));
  const server = serverIn(dir, options, more);
  const transport = new StdioClientTransport({ ...server, env: { ...server.env, ...env } });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  const attempt = async (name: string, args: object = {}, call?: RequestOptions) =>
    answerOf(await client.callTool({ name, arguments: { ...args } }, undefined, { timeout: 110_000, ...call }));
  const expecting = (failed: boolean) => async (name: string, args?: object) => {
    const answer = await attempt(name, args);
    if (answer.failed !== failed) throw new Error(`${name} ${failed ? 'did not fail' : 'failed'}: ${answer.text}`);
    return answer;
  };
  return {
    client,
    dir,
    pid: transport.pid!,
    attempt,
    /** Throws if the tool reports an error. */
    call: expecting(false),
    /** The text of the error that the tool must report. */
    refusal: async (name: string, args?: object) => (await expecting(true)(name, args)).text,
    async [Symbol.asyncDispose]() {
      await client.close();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

export type Agent = Awaited<ReturnType<typeof connect>>;

/** The ref that a snapshot shows after a name. */
export function refOf(text: string, name: string) {
  const ref = /^ (@e\d+)/.exec(
    text.split(`"${name}"`).find((part, index) => index > 0 && part.startsWith(' @')) ?? '',
  )?.[1];
  if (!ref) throw new Error(`no ref for ${name} in:\n${text}`);
  return ref;
}

/** The line of JSON that ends a screenshot's text. */
export function factsOf({ text }: Answer) {
  return JSON.parse(text.split('\n').at(-1)!);
}

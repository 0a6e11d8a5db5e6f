import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAgent } from '@shotbox/agent';
import { readPng } from '@shotbox/pixels';
import { workplace } from '../support/cli.js';
import { fullOnly, inFull } from '../support/full.js';
import { root, tempDir } from '../support/scratch.js';
import { probe } from '../support/videos.js';
import { calls, fails, says, scriptedModel, stalls } from './scripted-model.js';

const key = 'test-key-0123456789';
const crates = `${root}examples/curses/crates.py`;

/** Every run names its endpoint and key, so that none of the developer's own is ever used. */
const against = (url: string) => ({ prompt: 'Look.', command: ['cat'], baseUrl: url, apiKey: key, outDir: tempDir() });
const placeFor = (url: string) => workplace({ OPENAI_BASE_URL: url, OPENAI_API_KEY: key });

test('a plan is carried out, through 429 and 500, and the pictures go back to the model', async () => {
  const model = await scriptedModel(
    fails(429),
    calls(['screenshot', { name: 'start' }], ['key', { keys: 'Right Right Right Left Left Down Right Right Right' }]),
    fails(500),
    calls(['screenshot', { name: '../../won' }], ['screenshot', { name: 'won.png' }]),
    calls(['finish', { summary: 'Won it.' }]),
  );
  const { dir, run } = placeFor(model.url);
  const flags = '--width 40 --height 13 --delay 10ms --out-dir a/b --gif all.gif --model tiny --app-reference tests';
  const ended = await run(['agent', ...flags.split(' '), '--command', `'${crates}'`], { input: 'Win the game.\n' });
  expect(ended).toMatchObject({ exitCode: 0, stdout: 'Won it.\na/b/start.png\na/b/won.png\na/b/won-2.png\nall.gif\n' });
  expect(ended.stderr).toContain('What should the agent do?');
  expect(readdirSync(dir).sort()).toEqual(['a', 'all.gif']);
  expect(probe(join(dir, 'all.gif'))).toMatchObject({ width: 360, height: 234, frames: 3 });

  const { url, headers, messages, tools, model: name } = model.heard.at(-1)!;
  expect([url, name]).toEqual(['/v1/chat/completions', 'tiny']);
  expect(headers).toMatchObject({ authorization: `Bearer ${key}`, 'x-app-reference': 'tests' });
  expect(tools.map((tool) => tool.function.name)).not.toContain('launch');
  expect(messages.map(({ role }) => role).join(' ')).toBe(
    'system user assistant tool tool user assistant tool tool user',
  );
  expect(messages[1]!.content).toMatch(/^Win the game\..*Moves: 0/s);
  expect(model.results()[1]).toContain('Solved in 9 moves');
  const sent = `data:image/png;base64,${readFileSync(join(dir, 'a/b/start.png'), 'base64')}`;
  expect(messages[5]!.content).toContainEqual({ type: 'image_url', image_url: { url: sent } });
});

test('mistakes are told to the model, and the steps are capped', async () => {
  const model = await scriptedModel(
    calls(
      ['type', '{"text": '],
      ['type', '[1]'],
      ['key', { key: 'a' }],
      ['launch', { command: ['sh'] }],
      ['wait', { for: 'file', pattern: 'x' }],
    ),
    calls(['snapshot']),
  );
  const { exitCode, stderr } = await placeFor(model.url).run(['agent', '--max-steps', 3, 'Go on.', '--', 'cat']);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('--max-steps')]);
  expect(model.heard).toHaveLength(3);
  expect(model.results().slice(0, 5)).toEqual([
    expect.stringMatching(/^Error: the arguments must be a JSON object/),
    expect.stringContaining('not an object'),
    expect.stringMatching(/^Error: .*keys/),
    expect.stringContaining('there is no tool "launch"'),
    expect.stringContaining('reach no files'),
  ]);
});

test('the key is in no process of the session, and in no message', async () => {
  // The shell, its keeper, and the keeper's host.
  const pids = '$$ $PPID $(cut -d" " -f4 /proc/$PPID/stat)';
  const look = `for pid in ${pids}; do echo "holds $(grep -ac OPENAI_API_KEY /proc/$pid/environ)"; done; echo ${key}\n`;
  const model = await scriptedModel(calls(['type', { text: look, wait_for: '^\\[key]' }], ['snapshot']), fails(401));
  const { exitCode, stderr, stdout } = await placeFor(model.url).run(['agent', 'Look.']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('401 not for Bearer [key]')]);
  expect(`${String(stdout)}${String(stderr)}${model.results().join()}`).not.toContain(key);
  expect(model.results()[1]!.match(/holds \d/g)).toEqual(['holds 0', 'holds 0', 'holds 0']);
});

test.each(inFull)('a stall, or an endpoint that keeps failing, ends the run with the reason', async () => {
  const stalled = runAgent({ ...against((await scriptedModel(stalls)).url), answerTimeoutMs: 200 });
  await expect(stalled).rejects.toThrow('did not answer within 0.2s');
  const broken = await scriptedModel(fails(500));
  await expect(runAgent(against(broken.url))).rejects.toThrow(/failed: 500/);
  expect(broken.heard).toHaveLength(5);
});

test.each([{ ended: 'time-up', turn: stalls }, ...fullOnly({ ended: 'stopped', turn: says('I cannot make videos.') })])(
  'footage has its length when the model has $ended',
  async ({ ended, turn }) => {
    const options = against((await scriptedModel(turn)).url);
    const gif = join(options.outDir, 'film.gif');
    const command = ['sh', '-c', 'for n in 1 2; do echo $n; read go; done'];
    const result = await runAgent({ ...options, command, gif, durationMs: 1500, intervalMs: 250 });
    expect([ended, 'time-up']).toContain(result.ended);
    expect(result.frames).toHaveLength(6);
    expect(probe(gif).seconds).toBeCloseTo(1.5, 1);
  },
);

test.each(inFull)('a running graphical session is used, and left running', async () => {
  const model = await scriptedModel(
    calls(['type', { text: 'héllo\n' }], ['screenshot', { name: 'xterm' }]),
    calls(['finish']),
  );
  const { dir, ok } = placeFor(model.url);
  await ok('start', '--name', 'desk', '--screen', '640x480');
  const command = ['xterm', '-e', 'sh', '-c', 'cat >typed'];
  await ok('agent', '--session', 'desk', 'Say hello.', '--', ...command);
  await ok('agent', '--session', 'desk', 'Do nothing.', '--', ...command);
  await expect.poll(() => readFileSync(join(dir, 'typed'), 'utf8')).toBe('héllo\n');
  expect(await readPng(join(dir, 'out/xterm.png'))).toMatchObject({ width: 640, height: 480 });
  expect(JSON.parse(await ok('ps', '--session', 'desk', '--json'))).toMatchObject([{ running: true }]);
});

test('with no endpoint or no prompt, nothing starts', async () => {
  const { dir, run } = placeFor('');
  expect(await run(['agent', 'Look.', '--', 'cat'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('give --base-url, or set OPENAI_BASE_URL'),
  });
  const { url, heard } = await scriptedModel(stalls);
  expect((await run(['agent', '--base-url', url, '--', 'cat'])).stderr).toContain('the prompt is empty');
  expect([heard, existsSync(join(dir, 'out'))]).toEqual([[], false]);
});

test('a key given as a flag cannot be read from the list of processes', async () => {
  const list = 'cat /proc/[0-9]*/cmdline 2>/dev/null | grep -ac "flag-ke[y]" | sed "s/^/found /"\n';
  const model = await scriptedModel(
    calls(['type', { text: list, wait_for: 'found \\d' }], ['snapshot']),
    calls(['finish']),
  );
  await placeFor(model.url).ok('agent', '--api-key', 'flag-key-0123', 'Look.');
  expect(model.heard[0]!.headers.authorization).toBe('Bearer flag-key-0123');
  expect(model.results()[1]).toContain('found 0');
});

test.each(inFull)('a running session is not taken for a sandbox, nor its program for the one named', async () => {
  const model = await scriptedModel(calls(['finish']));
  const { run, ok } = placeFor(model.url);
  await ok('start', '--name', 'open', '--terminal', '40x5');
  await ok('spawn', '--session', 'open', '--', 'cat');
  const refused = await run(['agent', '--session', 'open', '--sandbox', 'Look.']);
  expect([refused.exitCode, refused.stderr, model.heard]).toEqual([
    2,
    expect.stringContaining('without --sandbox'),
    [],
  ]);
  const { stderr } = await run(['agent', '--session', 'open', 'Look.', '--', 'vim']);
  expect(stderr).toContain('the model works cat, and not vim');
});

test.each(inFull)('footage that is cut short is kept, with no frames of an earlier run', async () => {
  const model = await scriptedModel(stalls);
  const { dir, run, ok } = placeFor(model.url);
  const frame = (number: string) => join(dir, `out/frames/frame-${number}.png`);
  mkdirSync(join(dir, 'out/frames'), { recursive: true });
  writeFileSync(frame('09999'), '');
  await ok('start', '--name', 'set', '--terminal', '40x5');
  const filming = run(['agent', '--session', 'set', '--duration', '9m', '--interval', '0.2', '--gif', 'a.gif', 'Go.']);
  await expect.poll(() => existsSync(frame('00002'))).toBe(true);
  await ok('stop', 'set');
  expect((await filming).exitCode).toBe(2);
  expect(existsSync(frame('09999'))).toBe(false);
  expect(probe(join(dir, 'a.gif'))).toMatchObject({ width: 360, height: 90 });
});

test('a signal ends the wait for a prompt', async () => {
  const { url } = await scriptedModel(stalls);
  const asking = placeFor(url).run(['agent', '--', 'cat'], { stdin: 'pipe' });
  await once(asking.stderr!, 'data');
  asking.kill('SIGTERM');
  expect((await asking).exitCode).toBe(143);
});

test('a large screen is saved at its own size', async () => {
  const model = await scriptedModel(calls(['screenshot'], ['finish']));
  const { pictures } = await runAgent({ ...against(model.url), width: 220, height: 10 });
  expect(await readPng(pictures[0]!)).toMatchObject({ width: 1980, height: 180 });
});

test('the model is not asked when the program fails at once, or the GIF has nowhere to go', async () => {
  const { url, heard } = await scriptedModel(calls(['finish']));
  const failing = runAgent({ ...against(url), command: ['sh', '-c', 'echo no such flag; exit 2'] });
  await expect(failing).rejects.toMatchObject({
    code: 'program-exited',
    message: expect.stringMatching(/^ +no such flag/m),
  });
  await expect(runAgent({ ...against(url), gif: '/dev/null/a.gif' })).rejects.toThrow('cannot write /dev/null');
  expect(heard).toEqual([]);
});

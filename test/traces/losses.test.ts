import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { exportPlay, readTrace } from '@shotbox/trace';
import { Session } from 'shotbox';
import { connect } from '../mcp/agent.js';
import { shotboxPath, workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { tempDir } from '../support/scratch.js';

/** Runs `steps` in a traced terminal whose disk is full, then exports the trace. `free` makes room. */
async function onFullDisk(steps: string) {
  const { dir, env } = workplace();
  const script = `mkdir disk && mount -t tmpfs -o size=256k none disk || exit
    s() { "$0" --session t "$@"; }; free() { rm disk/filler; }
    "$0" start --name t --terminal 20x4 --trace disk/trace >/dev/null; s spawn -- cat >/dev/null
    cat /dev/zero > disk/filler 2>/dev/null
    ${steps}
    "$0" stop t 2>stop; "$0" trace export disk/trace --as play 2>export; "$0" trace show disk/trace --out page >/dev/null 2>show`;
  const { stdout, stderr } = await execa('unshare', ['-Urm', 'sh', '-c', script, shotboxPath], { cwd: dir, env });
  return { script: stdout, stderr, read: (name: string) => readFileSync(`${dir}/${name}`, 'utf8') };
}

/** It is longer than the room that is left in the journal's last block, so it is cut off in the middle. */
const longStep = `s spawn -- no-such-program ${'x'.repeat(5000)} 2>&1 | tail -n 1 >&2`;

test('a full disk is told to the caller, recorded as a gap, and spoils no later step', async () => {
  const { script, stderr, read } = await onFullDisk(`${longStep}; s type lost; free; s type kept`);
  expect(stderr).toMatch(/^ {2}the trace in .* is incomplete: it lacks step 2\b/);
  expect(stderr).toMatch(/^shotbox: the trace in .* is incomplete: it lacks steps 2 to 3.*\(the disk is full\)$/m);
  for (const said of ['stop', 'export', 'show', 'page']) expect(read(said)).toMatch(/incomplete: .* steps 2 to 3/);
  expect(script).toMatch(/spawn -- cat\n# WARNING: .* Missing here: steps 2 to 3\ntype kept/);
});

test.each(inFull)('a trace whose disk stays full to the end says so all the same', async () => {
  const { script, read } = await onFullDisk(`${longStep}; s type lost`);
  for (const said of [script, read('export'), read('show')]) expect(said).toContain('its last steps may be missing');
});

test('a trace whose folder is removed starts again, and the library warns', async () => {
  const trace = `${tempDir()}/trace`;
  const warnings: string[] = [];
  const listener = ({ name, message }: Error) => void warnings.push(`${name}: ${message}`);
  process.on('warning', listener);
  onTestFinished(() => void process.off('warning', listener));
  {
    await using session = await Session.start({ terminal: '20x4', trace });
    await session.spawn(['cat']);
    await session.keyboard.type('lost');
    rmSync(`${trace}/trace.jsonl`);
    await session.keyboard.type('kept');
    await expect.poll(() => warnings[0]).toMatch(/^ShotboxWarning: .* lacks steps 1 to 2.*was removed/);
  }
  const run = await readTrace(trace);
  expect(exportPlay(run)).toMatch(/Missing here: steps 1 to 2\ntype kept/);
  expect(run.steps[0]!.after?.snapshot).toContain('lostkept');
});

test.each(inFull)('a model is told of a screenshot that the trace could not keep, and the step stays', async () => {
  await using agent = await connect(['--terminal', '20x4']);
  await agent.call('launch', { program: 'sh', args: ['cat'] });
  await agent.call('type', { text: 'a' });
  const trace = `${agent.dir}/out/traces/${readdirSync(`${agent.dir}/out/traces`)[0]}`;
  // Root may write to a read-only folder, and nobody can write into a file.
  rmSync(`${trace}/files`, { recursive: true, maxRetries: 3 });
  writeFileSync(`${trace}/files`, '');
  expect((await agent.call('screenshot')).text).toMatch(
    /\nWarning: the trace in .* lacks \d screenshots? or recording/,
  );
  expect((await agent.call('stop_session')).text).toContain('Warning: the trace in');
  expect((await readTrace(trace)).steps.at(-1)).toMatchObject({ name: 'tool screenshot', outcome: { ok: true } });
});

test.each(inFull)('a log that could not be written is told of by the next command', async () => {
  const { ok, run } = workplace();
  await ok('start', '--name', 't', '--terminal', '20x4');
  const spawned = await run(['--session', 't', 'spawn', '--log', '/dev/full', '--', 'sh', '-c', 'echo hello; cat']);
  const waited = await run(['--session', 't', 'wait', 'text', 'hello']);
  expect(`${String(spawned.stderr)}${String(waited.stderr)}`).toBe(
    'shotbox: cannot write /dev/full: the disk is full, so that log is incomplete\n',
  );
});

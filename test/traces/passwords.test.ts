import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { shellWord } from '@shotbox/core/internal';
import { exportPlay, exportVitest, readTrace } from '@shotbox/trace';
import { Session } from 'shotbox';
import { connect } from '../mcp/agent.js';
import { fullOnly, inFull } from '../support/full.js';
import { systemPython, tempDir } from '../support/scratch.js';
import { login } from './support.js';

const gtk4Login = [systemPython, fileURLToPath(new URL('fixtures/gtk4-login.py', import.meta.url))];

/** The journal, and all that is made from it. */
async function everythingIn(dir: string) {
  const run = await readTrace(dir);
  const script = exportPlay(run);
  const journal = readFileSync(join(dir, 'trace.jsonl'), 'utf8');
  return { run, script, all: [journal, JSON.stringify(run), script, exportVitest(run)].join('\n') };
}

test('text that never reached a field is left out, and is no secret once a plain field takes it', async () => {
  const trace = tempDir();
  {
    await using session = await Session.start({ a11y: true, screen: '400x300', trace });
    const soon = { timeoutMs: 300 };
    const fails = (call: Promise<unknown>) => expect(call).rejects.toMatchObject({ name: 'ShotboxError' });
    await fails(session.getByLabel('Password').fill('secret-early', soon));
    await fails(session.keyboard.type('secret-nowhere', soon));
    await fails(session.getByLabel('Nmae').fill('Annabel', soon));
    const program = await session.spawn(login);
    await session.wait.window(/Log/);
    await fails(session.getByLabel(/Name|Password/).fill('secret-ambiguous'));
    await fails(session.getByRole('button').fill('secret-button'));
    await expect(session.calls.request('a11y set', { name: 'Remember me', value: 'zq' })).rejects.toThrow('"zq"');
    await fails(session.getByLabel('Password').fill('secret-two\nlines'));
    // The one finds a plain field while the other is still looking for its own.
    await Promise.all([
      fails(session.getByLabel('Missing').fill('secret-beside', { timeoutMs: 1000 })),
      session.getByLabel('Name').fill('Annabel'),
    ]);
    await Promise.all([session.getByLabel('Name').fill('Annabel'), session.getByLabel('Password').fill('secret-last')]);
    await session.getByRole('button').click();
    await expect.poll(() => program.output()).toContain('got Annabel secret-last');
  }
  const { all, script } = await everythingIn(trace);
  expect(all).not.toMatch(/secret-|zq/);
  expect(script).toMatch(/^a11y fill Name Annabel/m);
});

test.each([{}, ...fullOnly({ wayland: true })])(
  'a GTK 4 entry that hides its text is a password field (%j)',
  async (options) => {
    const trace = tempDir();
    {
      await using session = await Session.start({ ...options, a11y: true, screen: '400x300', trace });
      const program = await session.spawn(gtk4Login);
      await session.getByLabel('User').fill('Annabel');
      await session.getByLabel('Key').fill('secret-key');
      expect((await session.snapshot()).text).toMatch(/"Annabel"[^]*●{10}/);
      await session.getByLabel('Code').click();
      // The entry is gone before it can be read.
      await session.keyboard.type('secret-code\n');
      await expect.poll(() => program.output()).toContain('got Annabel secret-key secret-code');
    }
    const { all, script } = await everythingIn(trace);
    expect(all).not.toContain('secret-');
    expect(script).toMatch(/fill User Annabel[^]*PASSWORD_1[^]*PASSWORD_2/);
  },
);

test.each([false, ...fullOnly(true)])('a password that a terminal wraps stays out (tmux: %s)', async (tmux) => {
  const trace = tempDir();
  const script = `stty -echo; printf 'Password: '; read word; printf "\\nYou gave this: \${word%%????}"; read more; printf "\${word#????????????}"; exec cat`;
  {
    await using session = await Session.start({ terminal: '20x6', tmux, trace });
    await session.spawn(['sh', '-c', script]);
    await session.wait.text('Password:');
    await session.keyboard.type('QZ1QZ2QZ3QZ4QZ5Q\n');
    await session.wait.text(/2\w{5}4/);
    await session.keyboard.press('Return');
    await session.wait.text(/4\w+5/);
    expect(await session.terminal.text()).toContain('QZ1QZ\n2QZ3QZ4QZ5Q');
    await session.snapshot();
  }
  const { all } = await everythingIn(trace);
  expect(all).toContain('You gave this: ••••');
  expect(all).not.toContain('QZ');
});

test('a password that is typed from a file stays out of the output', async () => {
  const [trace, file] = [tempDir(), `${tempDir()}/password`];
  writeFileSync(file, 'secret-filed\n');
  {
    await using session = await Session.start({ terminal: '40x4', trace });
    await session.spawn(['sh', '-c', 'stty -echo; printf Password:; read word; echo "got $word"; exec cat']);
    await session.wait.text('Password:');
    await session.calls.request('type', { file });
    await session.wait.text('got secret-filed');
  }
  const { all, script } = await everythingIn(trace);
  expect(all).not.toContain('secret-');
  expect(script).toContain(`type --file ${file}`);
});

test.each(inFull)(
  "a model's failed type stays out, alone and in a batch, and so does one into a late window",
  async () => {
    const late = `late = sh -c ${shellWord(`(sleep 1; exec ${login.map(shellWord).join(' ')}) & exec xterm`)}`;
    await using agent = await connect([], { more: late });
    await agent.call('start_session');
    const type = (text: string) => ({ tool: 'type', arguments: { name: 'Password', text } });
    expect(await agent.refusal('type', type('secret-alone').arguments)).toMatch(/\nNo input was sent\.$/);
    expect(await agent.refusal('batch', { steps: [type('secret-batch')] })).toContain('No input was sent.');
    await agent.call('launch', { program: 'late', observe: 'none', settle_ms: 0 });
    await agent.call('type', { window: '.*Log.*', text: 'ann\tsecret-late' });
    await agent.call('stop_session');
    const traces = `${agent.dir}/out/traces`;
    expect((await everythingIn(`${traces}/${readdirSync(traces)[0]}`)).all).not.toContain('secret-');
  },
);

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shotboxPath, workplace } from '../support/cli.js';
import { isAlive, oneCore } from '../support/processes.js';
import { systemPython } from '../support/scratch.js';

test('it passes on stdin, both outputs and the status', async () => {
  const { run, temp } = workplace();
  const result = await run(['run', '--', 'sh', '-c', 'cat; echo "$1" >&2; exit 7', 'sh', '$HOME; --help'], {
    input: 'in',
  });
  expect(result).toMatchObject({ stdout: 'in', stderr: '$HOME; --help\n', exitCode: 7 });
  expect(readdirSync(temp)).toEqual([]);
});

test.each([
  [['--', 'no-such-program'], 127, 'shotbox: no-such-program: command not found\n'],
  [['--', '/etc/passwd'], 126, 'shotbox: /etc/passwd: not an executable file\n'],
  [['--', 'sh', '-c', 'kill -TERM $$'], 143, ''],
  [['--screen', 'big', '--', 'true'], 125, expect.stringContaining('"big" is not a size')],
  [['--bogus', '--', 'true'], 125, expect.stringContaining('run has no option --bogus')],
])('run %j exits with %i', async (args, exitCode, stderr) => {
  expect(await workplace().run(['run', ...args])).toMatchObject({ exitCode, stderr });
});

test('inside, commands and here() need no name, and a failed wait leaves $SHOTBOX_FAILED', async () => {
  const { dir, run } = workplace();
  const library = new URL('../../dist/index.js', import.meta.url).href;
  writeFileSync(
    `${dir}/inside.mjs`,
    `import { here } from '${library}'; console.log((await (await here()).window('One')).title);`,
  );
  const script = `xterm -T One -e sleep 600 & shotbox wait window One && '${process.execPath}' inside.mjs; shotbox wait file never --timeout 0.1`;
  const result = await run(['run', '--env', 'SHOTBOX_FAILED=why.png', '--', 'sh', '-c', script]);
  expect(result).toMatchObject({ stdout: 'One\n', exitCode: 1, stderr: expect.stringContaining('picture: why.png') });
  expect(readdirSync(dir)).toContain('why.png');
});

test('a signal to run reaches the command, which decides the status', async () => {
  const running = workplace().run(['run', '--', 'sh', '-c', 'trap "exit 9" INT; echo ready; sleep 600 & wait']);
  await new Promise((resolve) => running.stdout!.once('data', resolve));
  running.kill('SIGINT');
  expect((await running).exitCode).toBe(9);
});

test('so does a signal that comes the moment that the command starts', async () => {
  // The command's parent is the keeper, whose parent is `run`.
  const script = 'trap "exit 9" INT; read -r _ _ _ run _ < /proc/$PPID/stat; kill -INT $run; sleep 600 & wait';
  const { env } = workplace();
  // On one core, the command often runs before `run` hears that it has started.
  const pinned = ['-c', oneCore, shotboxPath, 'run', '--', 'sh', '-c', script];
  for (let count = 0; count < 4; count++) {
    expect(await execa('taskset', pinned, { env, stdin: 'ignore', reject: false })).toMatchObject({ exitCode: 9 });
  }
});

test('--keep says where the scratch directory is', async () => {
  const { stderr } = await workplace().run(['run', '--keep', '--', 'sh', '-c', 'echo saved > ~/file']);
  const scratch = /^shotbox: kept (.+)\n$/.exec(String(stderr))?.[1];
  expect(readFileSync(`${scratch}/home/file`, 'utf8')).toBe('saved\n');
});

describe('at a terminal', () => {
  /** An interactive shell on a pty, with job control. */
  function openShell() {
    const { dir, temp, env } = workplace();
    const relay = 'import pty; pty.spawn(["bash", "--norc", "--noediting", "-i"])';
    const shell = execa(systemPython, ['-c', relay], {
      cwd: dir,
      env: { ...env, TERM: 'vt100', PS1: '' },
      reject: false,
    });
    onTestFinished(() => void shell.kill());
    let screen = '';
    shell.stdout.on('data', (chunk) => (screen += chunk));
    const see = async (pattern: RegExp) => {
      await expect.poll(() => screen).toMatch(pattern);
      const match = pattern.exec(screen)!;
      screen = screen.slice(match.index + match[0].length);
      return match;
    };
    return { dir, temp, see, type: (text: string) => shell.stdin.write(text) };
  }

  test('vim edits a file, and survives Ctrl-Z and fg', async () => {
    const { dir, see, type } = openShell();
    type(`'${shotboxPath}' run -- vim -u NONE -N -n new.txt\n`);
    await see(/\[New( File)?\]/);
    type('ibefore \x1b\x1a');
    await see(/Stopped/);
    type('fg; echo "status $?"\n');
    await see(/before/);
    type('Aafter\x1b:wq\r');
    await see(/status 0/);
    expect(readFileSync(`${dir}/new.txt`, 'utf8')).toBe('before after\n');
  });

  test('Ctrl-Z stops the command, and Ctrl-C reaches it once', async () => {
    const { temp, see, type } = openShell();
    const program = [
      'import os, signal',
      'signal.pthread_sigmask(signal.SIG_BLOCK, [2])',
      'print("pid", os.getpid())',
      'signal.sigwait([2])',
      'print("second:", bool(signal.sigtimedwait([2], 0.5)))',
      'signal.pthread_sigmask(signal.SIG_UNBLOCK, [2])',
      'signal.signal(2, signal.SIG_DFL)',
      'os.kill(os.getpid(), 2)',
    ].join('; ');
    type(`'${shotboxPath}' run -- ${systemPython} -c '${program}'\n`);
    const pid = Number((await see(/pid (\d+)\s/))[1]);
    const state = () => /\) (\w) /.exec(readFileSync(`/proc/${pid}/stat`, 'utf8'))?.[1];
    type('\x1a');
    await see(/Stopped/);
    await expect.poll(state).toBe('T');
    type('fg; echo "status $?"\n');
    await expect.poll(state).toBe('S');
    type('\x03');
    await see(/second: False[^]*status 130/);
    expect([isAlive(pid), readdirSync(temp)]).toEqual([false, []]);
  });
});

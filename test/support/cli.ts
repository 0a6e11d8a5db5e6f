import { execa, type Options } from 'execa';
import { onTestFinished } from 'vitest';
import { root, tempDir } from './scratch.js';

export const shotboxPath = `${root}bin/shotbox`;

/** Runs the checkout's command. It never throws for a status, and its output keeps its last line break. */
export function shotbox(args: readonly (string | number)[], options: Options = {}) {
  return execa(shotboxPath, args.map(String), {
    reject: false,
    stripFinalNewline: false,
    stdin: 'input' in options ? undefined : 'ignore',
    ...options,
    encoding: 'utf8',
  });
}

/**
 * A working folder, a TMPDIR and a registry of session names that are this test's alone, and `shotbox` bound to them.
 * Its sessions are stopped when the test ends.
 */
export function workplace(env: Record<string, string> = {}) {
  const [dir, temp, runtime] = [tempDir(), tempDir(), tempDir()];
  const own = { cwd: dir, env: { TMPDIR: temp, XDG_RUNTIME_DIR: runtime, ...env } };
  const run = (args: readonly (string | number)[], options: Options = {}) =>
    shotbox(args, { ...own, ...options, env: { ...own.env, ...options.env } });
  /** The output of a command that must succeed. */
  const ok = async (...args: (string | number)[]) => {
    const { exitCode, stdout, stderr } = await run(args);
    if (exitCode !== 0) throw new Error(`shotbox ${args.join(' ')} exited with ${exitCode}:\n${String(stderr)}`);
    return String(stdout).trimEnd();
  };
  onTestFinished(async () => void (await run(['stop', '--all'])));
  return { dir, temp, runtime, env: own.env, run, ok };
}

/** gnome-calculator's session options, for the library and as flags. With them it stays off the network. */
export const calculatorOptions = { seed: `${root}examples/calculator/home`, env: { GSETTINGS_BACKEND: 'keyfile' } };
export const calculatorFlags = ['--seed', calculatorOptions.seed, '--env', 'GSETTINGS_BACKEND=keyfile'];

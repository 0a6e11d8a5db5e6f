// Checks made before the keeper is asked, since a failed exec says only "no such file".
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isatty } from 'node:tty';
import { findExecutable, printable, ShotboxError } from '@shotbox/core/internal';
import { checkVariables } from './home/environment.js';
import type { Launch, Streams } from './keeper/protocol.js';
import { statOf } from './process-table.js';

function locate(name: string, cwd: string, searchPath = ''): string {
  const file = findExecutable(name, searchPath, cwd);
  if (file) return file;
  if (!name.includes('/')) throw new ShotboxError('missing-program', `${printable(name)}: command not found`);
  if (!existsSync(resolve(cwd, name))) throw new ShotboxError('missing-program', `${printable(name)}: no such file`);
  throw new ShotboxError('not-executable', `${printable(name)}: not an executable file`);
}

export function resolveCommand(
  argv: readonly string[],
  wrapper: readonly string[],
  cwd: string | false,
  env: Record<string, string>,
): Pick<Launch, 'file' | 'argv'> {
  if (!argv[0]) throw new ShotboxError('bad-input', 'no command was given');
  if (argv.some((word) => word.includes('\0'))) throw new ShotboxError('bad-input', 'a command cannot hold a NUL');
  if (cwd !== false && !statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ShotboxError('file', `cannot start a program in ${printable(cwd)}: no such folder`);
  }
  checkVariables(env);
  const file = cwd === false ? argv[0] : locate(argv[0], cwd, env.PATH);
  return wrapper[0] ? { file: locate(wrapper[0], '/', process.env.PATH), argv: [...wrapper, ...argv] } : { file, argv };
}

/** Whether a program with our standard streams also joins our process group, and so gets the terminal's signals. */
export function sharesTerminal(): boolean {
  return [0, 1, 2].some(isatty) && statOf(process.pid)?.foreground !== -1;
}

export function lentStreams(): Streams {
  return { kind: 'lent', group: sharesTerminal() ? statOf(process.pid)?.group : undefined };
}

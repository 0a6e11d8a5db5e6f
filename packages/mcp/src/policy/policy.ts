import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { printable, ShotboxError } from '@shotbox/core/internal';
import type { GivenOptions } from '@shotbox/session/internal';
import type { McpOptions } from '../options.js';
import { AllowList } from './allow-list.js';
import { realLocation } from './confine.js';

/** The operator's options, checked and complete. */
export interface Policy {
  programs: AllowList;
  allowAny: boolean;
  allowUrls: readonly string[];
  outDir: string;
  references: string | undefined;
  maxSessions: number;
  session: GivenOptions;
}

function defaultOutDir(): string {
  const state = process.env.XDG_STATE_HOME;
  return join(state && isAbsolute(state) ? state : join(homedir(), '.local/state'), 'shotbox/out');
}

async function folder(flag: string, path: string, mustExist: boolean): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (found ? found.isDirectory() : !mustExist && path !== '') return realLocation(resolve(path));
  throw new ShotboxError('file', `${flag} ${printable(path)} is not a folder`);
}

export async function readPolicy(options: McpOptions): Promise<Policy> {
  const {
    allow,
    allowAny = false,
    allowUrls = [],
    outDir = defaultOutDir(),
    references,
    maxSessions = 8,
    session = {},
  } = options;
  if (allow === undefined && !allowAny && allowUrls.length === 0) {
    throw new ShotboxError(
      'bad-input',
      'give --allow FILE, with a NAME = COMMAND line for each program that an agent may start',
    );
  }
  if (!Number.isInteger(maxSessions) || maxSessions < 1) {
    throw new ShotboxError('bad-input', `--max-sessions must be 1 or more, not ${maxSessions}`);
  }
  return {
    programs: allow === undefined ? new AllowList() : await AllowList.read(allow),
    allowAny,
    allowUrls,
    outDir: await folder('--out-dir', outDir, false),
    references: references === undefined ? undefined : await folder('--references', references, true),
    maxSessions,
    session: { ...session, ...(allowAny && { sandbox: true }) },
  };
}

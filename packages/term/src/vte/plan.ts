import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileError, makeFolder, Pattern, requireTool, shellWord, type Tool } from '@shotbox/core/internal';
import { resolveCommand } from '@shotbox/seal/internal';
import { checkGrid, parseGrid, type Grid } from '../grid.js';
import { parseFont } from '../render/typeface.js';
import { loadScheme } from '../scheme.js';
import type { WindowStyle } from './window.js';

/** In `type`, `\r` is Enter and `\e` is Escape. */
export type Step = { when: string } | { type: string } | { sleep: number };

export interface WindowOptions {
  command: readonly string[];
  size?: string;
  scheme?: string;
  font?: string;
  title?: string;
  steps?: readonly Step[];
  /** In cells. */
  crop?: string;
  log?: string;
}

export interface WindowPlan extends WindowStyle {
  command: readonly string[];
  log: string | undefined;
  steps: ({ when: Pattern } | { type: Buffer } | { sleep: number })[];
  crop: Grid | undefined;
  points: number;
}

const script: Tool = { name: 'script', debianPackage: 'bsdutils' };
const escapes: Record<string, string> = { r: '\r', n: '\n', t: '\t', e: '\x1b', b: '\b', '\\': '\\' };

/** A backslash before anything else is itself. */
function unescape(text: string): string {
  return text.replaceAll(/\\(?:x([\da-f]{2})|(.))/gi, (whole, hex: string | undefined, letter: string) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (escapes[letter] ?? whole),
  );
}

/** Empties it in place, since in a sandbox the file is a mount point. */
export async function startLog(path: string): Promise<void> {
  try {
    await makeFolder(dirname(path));
    await writeFile(path, '');
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** What VTE is to run. It does not pass on what it reads, so for a log `script` stands between it and the program. */
export async function argvOf({ command, log }: WindowPlan): Promise<readonly string[]> {
  resolveCommand(command, [], '.', { PATH: process.env.PATH ?? '' });
  if (log === undefined) return command;
  const tool = requireTool(script);
  await startLog(log);
  return [tool, '--quiet', '--flush', '--command', `exec ${command.map(shellWord).join(' ')}`, '--', log];
}

/** Refuses bad options before any window opens. */
export async function planWindow(options: WindowOptions): Promise<WindowPlan> {
  const { command, size = '80x24', title = 'shotbox-term', steps = [], crop, log } = options;
  const { name, points } = parseFont(options.font ?? '');
  const plan = {
    grid: checkGrid(parseGrid(size)),
    scheme: await loadScheme(options.scheme),
    font: `${name || 'Monospace'} ${points}`,
    points,
    title,
    crop: crop === undefined ? undefined : parseGrid(crop),
    steps: steps.map((step) => {
      if ('when' in step) return { when: new Pattern(step.when) };
      return 'type' in step ? { type: Buffer.from(unescape(step.type)) } : step;
    }),
  };
  return { ...plan, command, log };
}

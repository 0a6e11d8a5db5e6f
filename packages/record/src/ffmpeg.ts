import { spawn, type StdioOptions } from 'node:child_process';
import { open, rm, stat, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  debug,
  fileError,
  partialPath,
  printable,
  requireTool,
  ShotboxError,
  showCommand,
  type Tool,
} from '@shotbox/core/internal';

export const ffmpeg: Tool = { name: 'ffmpeg', debianPackage: 'ffmpeg' };

export interface FfmpegRun {
  args: readonly string[];
  /** What the run is for, to finish "ffmpeg could not …". */
  purpose: string;
  /** The file to name if the disk fills up. */
  writing: string;
  /** Its standard input: bytes, or this process's own. */
  input?: AsyncIterable<Uint8Array> | 'inherit';
  /** Open files that `args` name with `lent(index)`. */
  files?: readonly number[];
  signal?: AbortSignal;
}

/** ffmpeg can exit with 0 after any of these. */
const writeFailures = {
  ENOSPC: /No space left on device/,
  EDQUOT: /Disk quota exceeded/,
  other: /Error (writing trailer|closing file)/,
};

/** The name by which ffmpeg opens `files[index]`. Unlike `pipe:`, it can seek. */
export function lent(index: number): string {
  return `file:/proc/self/fd/${3 + index}`;
}

/** The arguments that read a user's file, whose name is never taken for an option, a protocol or an address. */
export async function videoInput(path: string): Promise<string[]> {
  try {
    if ((await stat(path)).isDirectory()) throw Object.assign(new Error('a folder'), { code: 'EISDIR' });
  } catch (error) {
    throw fileError('read', path, error);
  }
  return ['-protocol_whitelist', 'file', '-i', `file:${resolve(path)}`];
}

/** A file with no name, so that it goes with the process however that ends. */
export async function scratchFile(): Promise<FileHandle> {
  const path = partialPath(join(tmpdir(), 'scratch'));
  const file = await open(path, 'wx+', 0o600).catch((error: unknown) => {
    throw fileError('write', tmpdir(), error);
  });
  await rm(path);
  return file;
}

/** Resolves with its standard output. */
export async function runFfmpeg({ args, purpose, writing, input, files = [], signal }: FfmpegRun): Promise<Buffer> {
  const argv = [requireTool(ffmpeg), '-hide_banner', '-nostdin', '-loglevel', 'error', '-y', ...args];
  debug(showCommand(argv));
  const stdio: StdioOptions = [typeof input === 'object' ? 'pipe' : (input ?? 'ignore'), 'pipe', 'pipe', ...files];
  const child = spawn(argv[0]!, argv.slice(1), { stdio, signal, killSignal: 'SIGKILL' });
  const output: Buffer[] = [];
  let said = '';
  child.stdout!.on('data', (part: Buffer) => output.push(part));
  child.stderr!.on('data', (part: Buffer) => (said = (said + part.toString()).slice(-8000)));
  child.on('error', (error) => (said += error.message));
  const feeding =
    typeof input === 'object' ? pipeline(input, child.stdin!).catch((error: unknown) => error) : undefined;
  const ending = await new Promise((done) => child.on('close', (status, killedBy) => done(killedBy ?? status)));

  if (signal?.aborted) throw new ShotboxError('cancelled', 'cancelled', { cause: signal.reason });
  const inputFailure = await feeding;
  if (inputFailure instanceof ShotboxError) throw inputFailure;
  for (const code of ['ENOSPC', 'EDQUOT'] as const) {
    if (writeFailures[code].test(said)) throw fileError('write', writing, Object.assign(new Error(said), { code }));
  }
  if (ending === 0 && !writeFailures.other.test(said)) return Buffer.concat(output);
  const details = said.trim() ? said.trim().split('\n').slice(-4).map(printable) : [`it ended with ${String(ending)}`];
  throw new ShotboxError('tool-failed', `ffmpeg could not ${purpose}`, { details });
}

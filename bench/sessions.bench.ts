// Whole commands, each timed from its start to its exit, in turns with its peer. Idle cost is read from /proc.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { withDescendants } from '@shotbox/seal/internal';
import { contest, type Row } from './measure.js';

const run = promisify(execFile);
const script = fileURLToPath(new URL('../dist/shotbox.cjs', import.meta.url));
const shotbox = (...args: string[]) => run(process.execPath, [script, ...args]);

const idleMs = 10_000;

function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

function residentMegabytes(pid: number): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

async function* idleRows(host: number, keeper: number): AsyncIterable<Row> {
  const pids = withDescendants([host]);
  const spent = (): number => pids.reduce((sum, pid) => sum + cpuMs(pid), 0);
  const before = spent();
  await pause(idleMs);
  const percent = (100 * (spent() - before)) / idleMs;
  const megabytes = residentMegabytes(host) + residentMegabytes(keeper);
  const alone = (work: string, result: string, goal: string, met: boolean): Row => ({
    work,
    peer: '',
    ours: result,
    theirs: '',
    result,
    goal,
    met,
  });
  yield alone('An idle session, all processes', `${percent.toFixed(1)}% of a core`, 'under 1%', percent < 1);
  yield alone('Its host and keeper', `${megabytes.toFixed(0)} MB`, 'under 150 MB', megabytes < 150);
}

export default async function* rows(): AsyncIterable<Row> {
  const dir = mkdtempSync(`${tmpdir()}/bench-`);
  const theirs = `xterm & import -window "$(xdotool search --sync --onlyvisible --class xterm)" ${dir}/theirs.png`;
  yield await contest({
    work: 'Nothing to a PNG of xterm',
    peer: '`xvfb-run`, `xdotool search --sync`, `import`',
    rounds: 11,
    goal: 1,
    ours: () => shotbox('shoot', `${dir}/ours.png`, '--window', 'app=xterm', '--settle', '0', '--', 'xterm'),
    theirs: () => run('xvfb-run', ['-a', '-s', '-screen 0 1280x800x24', 'sh', '-c', theirs]),
  });
  rmSync(dir, { recursive: true });

  const { name, pid, keeperPid } = JSON.parse((await shotbox('start', '--json')).stdout) as {
    name: string;
    pid: number;
    keeperPid: number;
  };
  try {
    await shotbox('spawn', '--session', name, '--', 'xterm');
    await shotbox('wait', 'window', '--session', name);
    yield await contest({
      work: 'One command in a live session',
      peer: '`node -e 0`',
      rounds: 61,
      goal: 1 / 1.7,
      ours: () => shotbox('--session', name, 'windows'),
      theirs: () => run(process.execPath, ['-e', '0']),
    });
    yield* idleRows(pid, keeperPid);
  } finally {
    await shotbox('stop', name);
  }
}

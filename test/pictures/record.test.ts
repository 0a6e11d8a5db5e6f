import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { Session } from 'shotbox';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shotboxPath, workplace } from '../support/cli.js';
import { fullOnly, inFull } from '../support/full.js';
import { descendantsOf, isAlive } from '../support/processes.js';
import { tempDir } from '../support/scratch.js';
import { probe, scenesAt } from '../support/videos.js';
import { openPainter, painter, painterSize, writeReferences } from './painter.js';

function commandLineOf(pid: number) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

function parentOf(pid: number) {
  return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
}

/** How many bytes a process has read. */
function bytesReadBy(pid: number) {
  return Number(/^rchar: (\d+)/m.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))![1]);
}

/** A `shotbox record` command of the painter, in a named session, once its encoder has taken a few frames. */
async function recordingUnderWay(name: string) {
  const place = workplace();
  await writeReferences(place.dir);
  await place.ok('start', '--name', 'film', '--screen', '640x400');
  const keeper = parentOf(Number(await place.ok('spawn', '--session', 'film', '--', ...painter)));
  const host = parentOf(keeper);
  await place.ok('--session', 'film', 'wait', 'match', 'red.png');
  const out = join(place.dir, 'videos', name);
  const command = place.run(['--session', 'film', 'record', out], { detached: true });
  const find = (word: string) => descendantsOf(host).find((pid) => commandLineOf(pid).includes(word));
  await expect.poll(() => find('ffmpeg')).toBeDefined();
  await expect.poll(() => bytesReadBy(find('ffmpeg')!)).toBeGreaterThan(4 * 640 * 400 * 4);
  expect(existsSync(out)).toBe(false);
  return { ...place, out, command, host, keeper, finisher: find('finisher.js')!, display: find('Xvfb')! };
}

type UnderWay = Awaited<ReturnType<typeof recordingUnderWay>>;

function expectPlayable(out: string) {
  expect(probe(out)).toMatchObject({ width: 640, height: 400 });
  expect(probe(out).seconds).toBeGreaterThan(0.1);
  expect(scenesAt(out, 50, 50)[0]).toBe('red');
  expect(readdirSync(join(out, '..'))).toHaveLength(1);
}

describe('however a recording ends', () => {
  type Ending = [how: string, file: string, end: (recording: UnderWay) => unknown];
  const endings: Ending[] = [
    ['Ctrl-C', 'a.mp4', ({ command }) => process.kill(-command.pid!, 'SIGINT')],
    ...fullOnly<Ending>(
      ['SIGTERM', 'a.gif', ({ command }) => command.kill('SIGTERM')],
      ['SIGKILL of the host', 'a.mp4', ({ host }) => process.kill(host, 'SIGKILL')],
      ['SIGKILL of the keeper', 'a.webm', ({ keeper }) => process.kill(keeper, 'SIGKILL')],
      ['the display dying', 'a.webm', ({ display }) => process.kill(display, 'SIGKILL')],
    ),
  ];

  test.each(endings)('after %s, %s is there when the command exits', async (_, file, end) => {
    const recording = await recordingUnderWay(file);
    end(recording);
    expect(await recording.command).toMatchObject({ exitCode: 0, stderr: '' });
    expectPlayable(recording.out);
    await expect.poll(() => isAlive(recording.finisher)).toBe(false);
  });

  test.each(inFull)('after SIGKILL of the command, the file follows', async () => {
    const { command, finisher, out } = await recordingUnderWay('a.mp4');
    command.kill('SIGKILL');
    await expect.poll(() => isAlive(finisher)).toBe(false);
    expectPlayable(out);
  });

  test('stop returns once the file is there, which does not show the programs ending', async () => {
    const { command, ok, out } = await recordingUnderWay('a.gif');
    await ok('stop', 'film');
    expectPlayable(out);
    expect(scenesAt(out, 50, 50)).toEqual(['red']);
    expect(await command).toMatchObject({ exitCode: 0 });
  });

  test.each(inFull)('run returns once the file of a recording in its background is there', async () => {
    const { dir, ok } = workplace();
    await writeReferences(dir);
    const script = `"$@" & shotbox wait match red.png; shotbox record videos/a.gif &
      until ls -A videos 2>/dev/null | grep -q part; do sleep 0.05; done; shotbox wait stable 0.2`;
    await ok('run', '--screen', '640x400', '--', 'sh', '-c', script, 'sh', ...painter);
    expect(readdirSync(join(dir, 'videos'))).toEqual(['a.gif']);
    expect(scenesAt(join(dir, 'videos/a.gif'), 50, 50)).toEqual(['red']);
  });

  test.each(inFull)('a finisher that is killed is an error, and leaves nothing', async () => {
    const { command, finisher, out } = await recordingUnderWay('a.mp4');
    process.kill(-finisher, 'SIGKILL');
    expect(await command).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('a.mp4 was not finished') });
    expect(readdirSync(join(out, '..'))).toEqual([]);
  });
});

test('the library records a window and a crop of it side by side, with the pointer only if asked', async () => {
  const { session, file } = await openPainter();
  await session.mouse.move(100, 60);
  const whole = await session.record(file('whole.webm'), { window: /Paint/ });
  const part = await session.record(file('part.gif'), {
    window: 'Painter',
    crop: '51x41+90+50',
    pointer: true,
    fps: 10,
  });
  await session.keyboard.type('b');
  await session.wait.match(file('blue.png'));
  expect(await whole.stop()).toMatchObject({ ...painterSize, ended: 'stopped' });
  expect(await part.stop()).toMatchObject({ width: 51, height: 41, fps: 10 });
  expect(probe(file('whole.webm'))).toMatchObject(painterSize);
  expect(scenesAt(file('whole.webm'), 102, 66)).toEqual(['red', 'blue']);
  expect([scenesAt(file('part.gif'), 12, 16), scenesAt(file('part.gif'), 40, 5)]).toEqual([['black'], ['red', 'blue']]);

  await expect(session.record(file('a.avi'))).rejects.toMatchObject({ code: 'bad-input' });
  await expect(session.record('/proc/a.mp4')).rejects.toThrow('cannot write /proc/a.mp4');
  await expect(session.record(file('a.mp4'), { window: 'Nowhere', timeoutMs: 200 })).rejects.toMatchObject({
    code: 'timeout',
  });
});

test.each(inFull)('with both cores busy, a video is as long as the clock', async () => {
  const { session, file } = await openPainter({ screen: '1280x800' });
  await session.keyboard.type('c');
  const hogs = [1, 2, 3].map(() => execa('sh', ['-c', 'while :; do :; done'], { reject: false }));
  onTestFinished(() => hogs.forEach((hog) => hog.kill()));
  const recording = await session.record(file('a.mp4'));
  const startedMs = performance.now();
  await (
    await session.record(file('timed.mp4'), { durationMs: 3000, crop: '320x200' })
  ).finished;
  const stopping = recording.stop();
  const wallSeconds = (performance.now() - startedMs) / 1000;
  hogs.forEach((hog) => hog.kill());
  await stopping;
  expect(probe(file('timed.mp4'))).toMatchObject({ frames: 90, seconds: 3 });
  expect(Math.abs(probe(file('a.mp4')).seconds / wallSeconds - 1)).toBeLessThan(0.1);
});

test('a terminal records too', async () => {
  const out = join(tempDir(), 'a.gif');
  await using session = await Session.start({ terminal: '20x5' });
  const recording = await session.record(out);
  await session.spawn(['sh', '-c', String.raw`printf '\033[48;2;0;0;255m    \033[m done'; exec cat`]);
  await session.wait.text('done');
  await recording.stop();
  expect(scenesAt(out, 12, 9).at(-1)).toBe('blue');
});

test.each(['mp4', ...fullOnly('gif')])(
  'a full disk is an error that says so, and the old .%s stays',
  async (format) => {
    const { dir, env } = workplace();
    mkdirSync(join(dir, 'disk'));
    writeFileSync(join(dir, 'old'), 'old');
    const script = `mount -t tmpfs -o size=4k none disk && cp old disk/a.${format} &&
    "$0" run --screen 320x200 -- shotbox record disk/a.${format} --seconds 0.2; echo $? $(ls -A disk) $(cat disk/*)`;
    const { stdout, stderr } = await execa('unshare', ['-Urm', 'sh', '-c', script, shotboxPath], { cwd: dir, env });
    expect(stderr).toBe(`shotbox: cannot write disk/a.${format}: the disk is full`);
    expect(stdout).toBe(`2 a.${format} old`);
  },
);

test('a sandboxed command records where it may write, and nowhere else', async () => {
  const { dir, run } = workplace();
  for (const folder of ['open', 'shut']) mkdirSync(join(dir, folder));
  writeFileSync(join(dir, 'open/kept.mp4'), 'old');
  const mounts = [`${dir}/open:/tmp/out`, `${dir}/open/kept.mp4:/tmp/out/kept.mp4:ro`, `${dir}/shut:/tmp/shut:ro`];
  const script = 'for out in out/a out/kept shut/a; do shotbox record /tmp/$out.mp4 --seconds 0.1; echo $?; done';
  const flags = ['--screen', '320x200', ...mounts.flatMap((mount) => ['--mount', mount])];
  const { stdout, stderr } = await run(['run', ...flags, '--', 'sh', '-c', script]);
  expect(stdout).toBe('0\n2\n2\n');
  expect(String(stderr).match(/read-only/g)).toHaveLength(2);
  expect(probe(join(dir, 'open/a.mp4')).frames).toBe(3);
  expect(readFileSync(join(dir, 'open/kept.mp4'), 'utf8')).toBe('old');
  expect([readdirSync(join(dir, 'open')), readdirSync(join(dir, 'shut'))]).toEqual([['a.mp4', 'kept.mp4'], []]);
});

import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { Seal, sealedHome, startBus } from '../src/index.js';

afterEach(() => vi.unstubAllEnvs());

async function run(seal: Seal, script: string) {
  const program = await seal.spawn(['sh', '-ec', script]);
  expect(await program.exited, program.output()).toMatchObject({ status: 0 });
  return program.output();
}

test('a program gets only what was allowed, set or passed', async () => {
  for (const name of ['DISPLAY', 'WAYLAND_DISPLAY', 'DBUS_SESSION_BUS_ADDRESS', 'SECRET']) vi.stubEnv(name, 'leaked');
  vi.stubEnv('WANTED', 'passed');
  await using seal = await Seal.create({ env: { TZ: 'Asia/Tokyo' }, pass: ['WANTED', 'UNSET'] });
  const lines = (await run(seal, 'env')).split('\n');
  expect(lines.filter((line) => /leaked|UNSET/.test(line))).toEqual([]);
  expect(lines).toEqual(
    expect.arrayContaining(['WANTED=passed', 'TZ=Asia/Tokyo', 'LANG=C.UTF-8', `HOME=${seal.home}`]),
  );
  const folders = lines.filter((line) => /^XDG_\w+_(HOME|DIR)=/.test(line));
  expect(folders.filter((line) => line.includes(`=${seal.scratch}/`))).toHaveLength(5);
});

test("no write through a seed's symlinks reaches an original", async () => {
  const dir = tempDir();
  for (const folder of ['seed/sub', 'outside']) mkdirSync(`${dir}/${folder}`, { recursive: true });
  for (const file of ['seed/sub/own', 'outside/file']) writeFileSync(`${dir}/${file}`, 'original');
  chmodSync(`${dir}/seed/sub/own`, 0o444);
  const links = {
    absolute: `${dir}/seed/sub/own`,
    relative: '../outside/file',
    folder: `${dir}/outside`,
    dangling: `${dir}/outside/new`,
    '.config': 'sub',
    'sub/loop': '..',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, `${dir}/seed/${name}`);

  await using seal = await Seal.create({ seed: `${dir}/seed` });
  const script = 'cd; cat relative; for f in absolute relative folder/file dangling .config/x; do echo new > $f; done';
  expect(await run(seal, `${script}; cat sub/loop/sub/own`)).toBe('originalnew\n');
  expect(readFileSync(`${dir}/seed/sub/own`, 'utf8')).toBe('original');
  expect(readFileSync(`${dir}/outside/file`, 'utf8')).toBe('original');
  expect([readdirSync(`${dir}/outside`), readdirSync(`${dir}/seed/sub`)]).toEqual([['file'], ['loop', 'own']]);
});

test('a bad seed is refused, and nothing is left', async () => {
  const [temp, seed] = [tempDir(), tempDir()];
  symlinkSync('/', `${seed}/everything`);
  vi.stubEnv('TMPDIR', temp);
  await expect(Seal.create({ seed })).rejects.toThrow('everything links to /, which holds the seed');
  await expect(Seal.create({ seed: `${seed}/none` })).rejects.toThrow('none: no such file or folder');
  expect(readdirSync(temp)).toEqual([]);
});

test('a deep TMPDIR with spaces still has room for sockets, and --keep keeps the home', async () => {
  const temp = `${tempDir()}/${'a deep, deep folder/'.repeat(8)}`;
  mkdirSync(temp, { recursive: true });
  vi.stubEnv('TMPDIR', temp);
  const seal = await Seal.create({ keep: true });
  await startBus(seal);
  await run(
    seal,
    'dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetId > "$HOME/id"',
  );
  await seal.close();
  expect(seal.home.startsWith(temp)).toBe(true);
  expect(readFileSync(`${seal.home}/id`, 'utf8')).toContain('method return');
  expect(existsSync(seal.runtimeDir)).toBe(false);
});

test('a home alone is made and removed at once', () => {
  const home = sealedHome({ env: { A: 'b' } });
  expect([home.env.A, existsSync(home.env.HOME!)]).toEqual(['b', true]);
  home.close();
  expect(existsSync(home.env.HOME!)).toBe(false);
});

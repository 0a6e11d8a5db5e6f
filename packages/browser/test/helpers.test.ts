import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isAlive, printedPids } from '../../../test/support/processes.js';
import { root, tempDir } from '../../../test/support/scratch.js';
import { checks, findChromium, launch, sealed, serve, until } from '../src/index.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function folderWith(files: Record<string, string>) {
  const dir = tempDir();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text, { mode: 0o755 });
  }
  return dir;
}

describe('serve', () => {
  async function served() {
    const files = {
      'site/a.mjs': '0123456789',
      'site/b.wasm': '',
      'site/ü b/index.html': 'inner',
      'site/.env': 'secret',
    };
    const dir = folderWith({ ...files, 'site-private/index.html': 'secret' });
    symlinkSync('../site-private', `${dir}/site/out`);
    symlinkSync('a.mjs', `${dir}/site/linked.js`);
    const server = await serve(`${dir}/site`);
    onTestFinished(() => void server.close());
    return server;
  }

  test('gives types, ranges and index pages, on loopback', async () => {
    const server = await served();
    const ask = (path: string, init?: RequestInit) => fetch(server.url + path, init);
    expect(server.address()).toMatchObject({ address: '127.0.0.1', port: server.port });
    expect((await ask('/a.mjs?v=1')).headers.get('content-type')).toMatch(/^text\/javascript/);
    expect((await ask('/b.wasm')).headers.get('content-type')).toBe('application/wasm');
    const part = await ask('/linked.js', { headers: { range: 'bytes=2-4' } });
    expect([part.status, await part.text()]).toEqual([206, '234']);
    expect(await (await ask('/ü b')).text()).toBe('inner');
  });

  test.each([
    ['/../site-private/index.html', 403],
    ['/%2e%2e%2fsite-private/index.html', 403],
    ['/out/index.html', 403],
    ['/out/', 403],
    ['/.env', 404],
    ['/%ff', 400],
    ['/a.mjs%00', 400],
    ['/a.mjs', 403, 'rebound.example'],
  ])('refuses %s with %i', async (path, status, host = 'localhost') => {
    const { port } = await served();
    const request = { host: '127.0.0.1', port, path, headers: { host } };
    expect(await new Promise((resolve) => get(request, (reply) => resolve(reply.resume().statusCode)))).toBe(status);
  });

  test('says why it cannot start', async () => {
    await expect(serve(root, (await served()).port)).rejects.toThrow(/port \d+: it is in use/);
    await expect(serve(`${root}/nowhere`)).rejects.toThrow(/nowhere: no such file or folder/);
  });

  test('shotbox-serve prints the address of a page', async () => {
    const command = `${root}/dist/shotbox-serve.js`;
    await using server = launch(process.execPath, [command, folderWith({ 'demo/index.html': 'demo' }), '0', 'demo/']);
    await expect.poll(() => server.output()).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/demo\/\n$/);
    expect(await (await fetch(server.output())).text()).toBe('demo');
    const misused = spawnSync(process.execPath, [command, '.', 'eighty'], { encoding: 'utf8' });
    expect(misused).toMatchObject({ status: 2, stderr: expect.stringMatching(/^shotbox: "eighty" is not a port/) });
  });
});

test('checks prints a line each, and a tally', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const { check, skip, done } = checks();
  check(1, 'one');
  skip('two');
  expect(done()).toBe(0);
  check(Promise.resolve(false), 'three');
  expect(done()).toBe(1);
  expect(log.mock.calls.flat()).toEqual([
    'ok   one',
    'skip two',
    '1 ok, 0 failed, 1 skipped',
    'FAIL three (given a promise: await it)',
    '1 ok, 1 failed, 1 skipped',
  ]);
});

test('until gives the first truthy result, or false, even if a look never ends', async () => {
  let looks = 0;
  expect(await until(() => (++looks === 1 ? Promise.reject(new Error('not yet')) : looks > 2 && 'there'))).toBe(
    'there',
  );
  expect(await until(() => new Promise(() => {}), 20)).toBe(false);
});

describe('launch', () => {
  const family = `(sleep 600 & echo $!); setsid sh -c 'trap "" TERM; echo $$; exec sleep 600' & wait`;

  test('kill reaches an orphan, and a child that left the group and ignores SIGTERM', async () => {
    const program = launch('sh', ['-c', family]);
    await expect.poll(() => printedPids(program.output())).toHaveLength(2);
    await program.kill(50);
    expect(printedPids(program.output()).filter(isAlive)).toEqual([]);
    expect(program.why()).toContain('was killed by SIGTERM');
  });

  test('why says how it ended, and what it printed', async () => {
    const [failed, missing] = [launch('sh', ['-c', 'echo broken >&2; exit 3']), launch('no-such-program')];
    await Promise.all([failed.exited, missing.exited]);
    expect(failed.why()).toMatch(/exited with status 3\n.*\n +broken$/);
    expect(missing.why()).toBe('no-such-program could not start: not found');
  });

  test.each([
    ['', { signal: 'SIGINT' }],
    [`process.once('SIGINT', () => (process.exitCode = 7));`, { status: 7 }],
  ])('Ctrl-C ends the program, and the script as it would have: %s', async (handler, ending) => {
    const script = `import { launch } from '${root}/packages/browser/dist/index.js'; ${handler}
      process.stdout.write(String(launch('sleep', ['600']).pid), () => process.kill(process.pid, 'SIGINT'));`;
    const result = spawnSync(process.execPath, ['--input-type=module', '-e', script], { timeout: 60_000 });
    expect(result).toMatchObject(ending);
    const pid = Number(result.stdout);
    await expect.poll(() => pid > 0 && !isAlive(pid)).toBe(true);
  });

  test('a script that exits takes its program with it', async () => {
    const script = `import { launch } from '${root}/packages/browser/dist/index.js';
      process.stdout.write(String(launch('sleep', ['600']).pid), () => process.exit());`;
    const pid = Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
    await expect.poll(() => pid > 0 && !isAlive(pid)).toBe(true);
  });
});

test("sealed has a scratch home, and of the caller's only what is named and where Playwright's browsers are", () => {
  const caller = { DISPLAY: ':0', WANTED: 'yes', XDG_CACHE_HOME: '/their/cache', PLAYWRIGHT_BROWSERS_PATH: '' };
  for (const [name, value] of Object.entries(caller)) vi.stubEnv(name, value);
  const home = sealed({ pass: ['WANTED'], env: { SET: '1' } });
  const { env } = home;
  expect(env).toMatchObject({ WANTED: 'yes', SET: '1', PLAYWRIGHT_BROWSERS_PATH: '/their/cache/ms-playwright' });
  expect([env.DISPLAY, existsSync(env.HOME!)]).toEqual([undefined, true]);
  home.close();
  expect(existsSync(env.HOME!)).toBe(false);
});

test("the browser is SHOTBOX_CHROMIUM, else on PATH, else Playwright's newest", () => {
  const downloads = ['chromium-999/chrome-linux/chrome', 'chromium-1200/chrome-linux64/chrome'];
  const dir = folderWith(Object.fromEntries(['mine', 'bin/google-chrome', ...downloads].map((name) => [name, ''])));
  const found = (SHOTBOX_CHROMIUM: string, PATH: string, PLAYWRIGHT_BROWSERS_PATH: string) => {
    const variables = { SHOTBOX_CHROMIUM, PATH, PLAYWRIGHT_BROWSERS_PATH };
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
    return findChromium();
  };
  expect(found(`${dir}/mine`, `${dir}/bin`, dir)).toBe(`${dir}/mine`);
  expect(found('', `${dir}/bin`, dir)).toBe(`${dir}/bin/google-chrome`);
  expect(found('', dir, dir)).toBe(`${dir}/${downloads[1]}`);
  expect(() => found('', dir, `${dir}/none`)).toThrow('sudo apt install chromium');
  expect(() => found(`${dir}/gone`, `${dir}/bin`, dir)).toThrow(/SHOTBOX_CHROMIUM is .*gone, which is not a program/);
});

test('a snap is the last choice, whether it is a link or a script', () => {
  const stub = '#!/bin/sh\nexec /snap/bin/chromium "$@"\n';
  const dir = folderWith({ snap: '', 'bin/chromium-browser': stub, 'other/google-chrome': '' });
  symlinkSync('../snap', `${dir}/bin/chromium`);
  vi.stubEnv('SHOTBOX_CHROMIUM', '');
  vi.stubEnv('PLAYWRIGHT_BROWSERS_PATH', dir);
  vi.stubEnv('PATH', `${dir}/bin:${dir}/other`);
  expect(findChromium()).toBe(`${dir}/other/google-chrome`);
  vi.stubEnv('PATH', `${dir}/bin`);
  expect(findChromium()).toBe(`${dir}/bin/chromium`);
});

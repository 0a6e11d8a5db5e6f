import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { applyPresets, Seal, startAudio, startBus, startSystemBus, useFonts } from '../src/internal.js';
import { fontFolder, openDesktop } from '../src/internal.js';
import { withDescendants } from '../src/process-table.js';

afterEach(() => vi.unstubAllEnvs());

async function run(seal: Seal, script: string) {
  const program = await seal.spawn(['sh', '-ec', script], { cwd: seal.home });
  expect(await program.exited, program.output()).toMatchObject({ status: 0 });
  return program.output().trim();
}

describe('audio', () => {
  const rate = 48_000;

  function tone(hertz: number) {
    return Int16Array.from({ length: rate }, (_, at) => 16_000 * Math.sin((2 * Math.PI * hertz * at) / rate));
  }

  /** The amplitude of one frequency, in the loudest twentieth of a second. */
  function loudest(file: string, hertz: number) {
    const bytes = readFileSync(file);
    const span = rate / 20;
    let most = 0;
    for (let start = 0; (start + span) * 2 <= bytes.length; start += span) {
      let [real, imaginary] = [0, 0];
      for (let at = 0; at < span; at++) {
        const sample = bytes.readInt16LE((start + at) * 2);
        real += sample * Math.cos((2 * Math.PI * hertz * at) / rate);
        imaginary += sample * Math.sin((2 * Math.PI * hertz * at) / rate);
      }
      most = Math.max(most, (2 * Math.hypot(real, imaginary)) / span);
    }
    return most;
  }

  test("a tone played by either protocol is found at the one sink's monitor, and no device is looked for", async () => {
    await using seal = await Seal.create();
    await using _audio = await startAudio(seal);
    expect((await run(seal, 'pactl list short sinks | cut -f2; pactl get-default-sink')).split('\n')).toEqual([
      'shotbox',
      'shotbox',
    ]);
    const format = `--raw --format=s16le --rate=${rate} --channels=1`;
    const heard = `${seal.home}/heard`;
    writeFileSync(heard, '');
    await seal.spawn(['sh', '-c', `exec parec --latency-msec=100 -d shotbox.monitor ${format} > ${heard}`]);
    await expect.poll(() => readFileSync(heard).length).toBeGreaterThan(0);
    for (const hertz of [440, 1000]) writeFileSync(`${seal.home}/${hertz}`, tone(hertz));
    await run(seal, `pacat ${format} 440; pw-cat --playback --format=s16 --rate=${rate} --channels=1 - < 1000`);
    await expect.poll(() => Math.min(loudest(heard, 440), loudest(heard, 1000))).toBeGreaterThan(10_000);
    expect(loudest(heard, 3000)).toBeLessThan(2000);

    const loaded = withDescendants([seal.keeperPid]).map((pid) => readFileSync(`/proc/${pid}/maps`, 'utf8'));
    expect(loaded.join('')).toContain('libwireplumber');
    expect(loaded.join('').match(/libspa-(alsa|v4l2|libcamera|bluez5)/g)).toBeNull();
  });

  test('a sound server that dies is reported by name', async () => {
    await using seal = await Seal.create();
    await using audio = await startAudio(seal);
    const lost = once(audio.lost, 'abort');
    const named = (pid: number) => readFileSync(`/proc/${pid}/comm`, 'utf8') === 'pipewire\n';
    process.kill(withDescendants([seal.keeperPid]).find(named)!, 'SIGKILL');
    await lost;
    expect(audio.lost.reason).toMatchObject({
      code: 'session-lost',
      message: expect.stringMatching(/pipewire|wireplumber/),
    });
  });

  test.each(['pipewire', 'wireplumber'])('%s failing to start is an error with its last words', async (name) => {
    const dir = tempDir();
    writeFileSync(`${dir}/${name}`, '#!/bin/sh\necho no sound today\nexit 1\n', { mode: 0o755 });
    vi.stubEnv('PATH', `${dir}:${process.env.PATH}`);
    await using seal = await Seal.create();
    await expect(startAudio(seal)).rejects.toThrow(new RegExp(`${name} exited with status 1[^]*no sound today`));
    expect(seal.programPids()).toEqual([]);
  });

  test('a failed start has ended its helper, however long that takes to go', async () => {
    const dir = tempDir();
    const script = (name: string, text: string) =>
      writeFileSync(`${dir}/${name}`, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
    script('pw-metadata', `trap '' TERM; echo > '${dir}/listening'; exec sleep 100`);
    script('wireplumber', `until [ -e '${dir}/listening' ]; do sleep 0.01; done; exit 1`);
    vi.stubEnv('PATH', `${dir}:${process.env.PATH}`);
    await using seal = await Seal.create();
    await expect(startAudio(seal)).rejects.toThrow('wireplumber exited with status 1');
    expect(seal.programPids()).toEqual([]);
  });
});

describe('buses', () => {
  const call = (bus: string, method: string) =>
    `dbus-send --${bus} --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.${method}`;
  const remember =
    'gsettings set org.gnome.desktop.interface clock-show-seconds true; gsettings get org.gnome.desktop.interface clock-show-seconds';

  test('by default nothing can be activated, settings are forgotten and there is no system bus', async () => {
    await using seal = await Seal.create();
    await startBus(seal);
    expect(await run(seal, call('session', 'ListActivatableNames'))).not.toContain('dconf');
    expect(await run(seal, remember)).toBe('false');
    expect(await run(seal, `${call('system', 'GetId')} 2>/dev/null || echo none`)).toBe('none');
  });

  test("a desktop keeps settings in the scratch home, and its services get the session's variables", async () => {
    await using seal = await Seal.create({ env: { CHOSEN: 'by the caller' } });
    const services = `${seal.home}/.local/share/dbus-1/services`;
    mkdirSync(services, { recursive: true });
    writeFileSync(`${seal.home}/service`, 'echo "$CHOSEN, $ADDED" > ~/seen; exit 1');
    writeFileSync(
      `${services}/test.Probe.service`,
      `[D-BUS Service]\nName=test.Probe\nExec=/bin/sh ${seal.home}/service\n`,
    );
    await startBus(seal, undefined, { services: true });
    seal.addEnv({ ADDED: 'after the bus' });
    await openDesktop(seal);
    expect(await run(seal, remember)).toBe('true');
    expect(existsSync(`${seal.home}/.config/dconf/user`)).toBe(true);
    const start = call('session', 'StartServiceByName string:test.Probe uint32:0');
    expect(await run(seal, `${start} 2>/dev/null || cat seen`)).toBe('by the caller, after the bus');
  });

  test('the stand-in system bus is apart from the session bus, and anyone may own a name on it', async () => {
    await using seal = await Seal.create();
    await Promise.all([startBus(seal), startSystemBus(seal)]);
    const ids = await run(seal, `${call('system', 'GetId')} | tail -1; ${call('session', 'GetId')} | tail -1`);
    expect(new Set(ids.match(/\w{32}/g)).size).toBe(2);
    expect(await run(seal, call('system', 'RequestName string:org.freedesktop.UPower uint32:0'))).toMatch(/uint32 1$/);
  });
});

describe('fonts', () => {
  const matches = (...families: string[]) =>
    families.map((family) => `fc-match -f '%{family[0]}\\n' '${family}'`).join(';');

  test('bundled fonts are the only ones, and stand for the generic families', async () => {
    await using seal = await Seal.create();
    const folder = await useFonts(seal, 'bundled');
    const files = (await run(seal, 'fc-list -f "%{file}\\n"')).split('\n');
    expect(files.filter((file) => !file.startsWith(folder))).toEqual([]);
    expect((await run(seal, matches('Sans', 'Cantarell', 'serif', 'Monospace', 'mono'))).split('\n')).toEqual([
      'DejaVu Sans',
      'DejaVu Sans',
      'DejaVu Serif',
      'DejaVu Sans Mono',
      'DejaVu Sans Mono',
    ]);
  });

  test('a folder of fonts may have any name', async () => {
    const dir = `${tempDir()}/R&D <föntš>`;
    mkdirSync(dir);
    copyFileSync(`${fontFolder('bundled')}/DejaVuSerif.ttf`, `${dir}/only.TTF`);
    await using seal = await Seal.create();
    await useFonts(seal, dir);
    expect(await run(seal, `fc-list -f '%{file}\\n'; ${matches('Sans')}`)).toBe(`${dir}/only.TTF\nDejaVu Serif`);
  });

  test('a folder that is missing or has no fonts is refused', async () => {
    await using seal = await Seal.create();
    await expect(useFonts(seal, tempDir())).rejects.toThrow('there are no fonts in');
    await expect(useFonts(seal, `${tempDir()}/missing`)).rejects.toThrow('no such file or folder');
  });
});

describe('presets', () => {
  test("they are the desktop's settings too, and without them nothing changes", async () => {
    const keys = ['interface color-scheme', 'interface text-scaling-factor', 'a11y.interface high-contrast'];
    const read = keys.map((key) => `gsettings get org.gnome.desktop.${key}`).join(';');
    await using seal = await Seal.create();
    const before = seal.env;
    await applyPresets(seal, {});
    expect(seal.env).toEqual(before);
    expect(await run(seal, read)).toBe("'default'\n1.0\nfalse");
    await applyPresets(seal, { dark: true, highContrast: true, textScale: 2 });
    expect(await run(seal, read)).toBe("'prefer-dark'\n2.0\ntrue");
  });

  test.each([0, -1, 125, Number.NaN])('a text scale of %d is refused', async (textScale) => {
    await using seal = await Seal.create();
    await expect(applyPresets(seal, { textScale })).rejects.toThrow('from 0.5 to 3');
  });
});

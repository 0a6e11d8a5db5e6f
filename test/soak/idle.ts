// What a session costs while nobody calls it, with a large program open that has been read and acted on.
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { a11yFixture } from '../support/accessible-desktop.js';
import { backends, failurePicture, type Backend, type Part } from './part.js';
import { cpuMs, findProcess, processesUnder } from './usage.js';

/** Of one core, for the host and the keeper together. */
const maxPercent = 1;

/** A session turns blinking off, and GTK by itself stops after ten seconds. On Wayland it asks GSettings. */
function letCaretBlink(home: string): void {
  for (const [file, text] of Object.entries({
    'gtk-3.0/settings.ini': '[Settings]\ngtk-cursor-blink=true\ngtk-cursor-blink-timeout=86400\n',
    'glib-2.0/settings/keyfile': '[org/gnome/desktop/interface]\ncursor-blink=true\ncursor-blink-timeout=86400\n',
  })) {
    const path = join(home, '.config', file);
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text);
  }
}

/** Whether the screen changes within the 1.2 s of one blink, and a little more. */
async function blinks(session: Session): Promise<boolean> {
  const first = await session.capture();
  for (let look = 0; look < 8; look++) {
    await sleep(200);
    if (!first.equals(await session.capture())) return true;
  }
  return false;
}

async function idleCalc(backend: Backend, caret: boolean, seconds: number): Promise<string> {
  const options = { ...backends[backend], a11y: true, seed: a11yFixture('libreoffice-home'), failed: failurePicture() };
  await using session = await Session.start(options);
  const [host, keeper] = [findProcess('host')!, findProcess('keeper')!];
  const servers = processesUnder(keeper);
  if (caret) letCaretBlink(session.home);
  await session.spawn(['soffice', '--calc', '--norestore', '--nologo']);
  await session.wait.node('A1', patiently);
  await session.snapshot(patiently);
  await session.a11y.click('B2', { observe: 'changes', ...patiently });
  if (caret) await session.keyboard.type('Still typing', { observe: 'changes', ...patiently });

  const groups = [[host], [keeper], servers];
  const [beforeMs, startedMs] = [groups.map((pids) => cpuMs(pids)), performance.now()];
  await sleep(seconds * 1000);
  const percents = groups.map((pids, at) => (100 * (cpuMs(pids) - beforeMs[at]!)) / (performance.now() - startedMs));
  assert.equal(await blinks(session), caret, caret ? 'the caret does not blink' : 'the screen is not still');

  const figure = ['host', 'keeper', 'servers'].map((name, at) => `${name} ${percents[at]!.toFixed(2)}%`).join(', ');
  assert(percents[0]! + percents[1]! < maxPercent, `not under ${maxPercent}% of a core: ${figure}`);
  return figure;
}

export const idle: Part = {
  counts: 'seconds of doing nothing, with Calc open',
  count: 30,
  alone: true,
  trials: (seconds) =>
    (['X11', 'Wayland'] as const).flatMap((backend) =>
      [false, true].map((caret) => ({
        row: `Idle in Calc, ${caret ? 'a blinking caret' : 'still'}, ${backend}`,
        run: () => idleCalc(backend, caret, seconds),
      })),
    ),
};

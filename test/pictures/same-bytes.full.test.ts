// A session keeps the bands of its last screenshot. What came before must never show in a file's bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session, type SessionOptions } from 'shotbox';
import { expect, test } from 'vitest';
import { decodePng, encodePng } from '@shotbox/pixels';
import { tempDir } from '../support/scratch.js';
import { painter } from './painter.js';

test.each<[string, SessionOptions, string[]]>([
  ['X11', { screen: '640x400' }, painter],
  ['Wayland', { screen: '640x400', wayland: true }, painter],
  ['a terminal', { terminal: '80x24' }, ['cat']],
])('captures and traces on %s have the bytes of their pixels alone', async (_, options, program) => {
  const trace = join(tempDir(), 'trace');
  const pngs: Buffer[] = [];
  {
    await using session = await Session.start({ ...options, trace });
    await session.spawn(program);
    await session.wait.window();
    for (const key of ['s', 'Return', 'b', 's']) {
      pngs.push(await session.capture({ stableMs: 100 }), await session.capture({ maxWidth: 300 }));
      await session.keyboard.press(key);
      await session.wait.idle();
    }
  }
  const traced = readdirSync(trace, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.png'));
  expect(traced.length).toBeGreaterThan(1);
  expect(new Set(pngs.map((png) => png.toString('base64'))).size).toBeGreaterThan(2);
  for (const png of [...pngs, ...traced.map((name) => readFileSync(join(trace, name)))])
    expect(png.equals(await encodePng(await decodePng(png)))).toBe(true);
});

import { join } from 'node:path';
import { Session, type SessionOptions } from 'shotbox';
import { onTestFinished } from 'vitest';
import { createBitmap, fillBox, writePng } from '@shotbox/pixels/internal';
import { root, systemPython, tempDir } from '../support/scratch.js';

export const painter = [systemPython, `${root}test/pictures/fixtures/painter.py`];

export const painterSize = { width: 301, height: 201 };

/** The painter's sign and two of its colours, drawn here and not captured. */
export async function writeReferences(dir: string) {
  const sign = createBitmap({ width: 24, height: 24 }, [255, 255, 255]);
  fillBox(sign, { x: 4, y: 6, width: 10, height: 14 }, [0, 0, 0]);
  await writePng(join(dir, 'sign.png'), sign);
  await writePng(join(dir, 'red.png'), createBitmap({ width: 20, height: 20 }, [255, 0, 0]));
  await writePng(join(dir, 'blue.png'), createBitmap({ width: 20, height: 20 }, [0, 0, 255]));
}

/** A session whose painter has drawn itself, red, and a folder that has the references. */
export async function openPainter(options: SessionOptions = {}) {
  const dir = tempDir();
  const file = (name: string) => join(dir, name);
  await writeReferences(dir);
  const session = await Session.start({ screen: '640x400', ...options });
  onTestFinished(() => session.stop());
  const program = await session.spawn(painter);
  await session.wait.match(file('red.png'));
  return { session, program, dir, file };
}

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, renameSync } from 'node:fs';
import { shotbox } from '../support/cli.js';
import { root } from '../support/scratch.js';
import { outFolder, times, type Part } from './part.js';

/** Not the calculator, whose own first layout now and then ends at another height. */
const editor = ['--window', 'Text Editor', '--', 'gnome-text-editor', `${root}test/docs/fixtures/project/notes.md`];

let taken = 0;

/** Returns the file's hash, and keeps the file under that name. */
async function shoot(flags: string[]): Promise<string> {
  const out = `${outFolder}/picture-${process.pid}-${++taken}.png`;
  const { exitCode, stderr } = await shotbox(['shoot', out, ...flags, ...editor]);
  assert.equal(exitCode, 0, String(stderr));
  const hash = createHash('sha256').update(readFileSync(out)).digest('hex').slice(0, 12);
  renameSync(out, `${outFolder}/picture-${hash}.png`);
  return hash;
}

export const pictures: Part = {
  counts: 'pictures on each back end',
  count: 50,
  loaded: true,
  agrees: true,
  trials: (count) =>
    times(count, () => [
      { row: 'One picture, X11', run: () => shoot([]) },
      { row: 'One picture, Wayland', run: () => shoot(['--wayland']) },
    ]).flat(),
};

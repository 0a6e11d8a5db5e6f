import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { confine } from '../src/policy/confine.js';

function folders() {
  const top = realpathSync(tempDir());
  for (const name of ['out/sub', 'out-2', 'other']) mkdirSync(join(top, name), { recursive: true });
  writeFileSync(join(top, 'other/file'), '');
  const links = {
    'out/to-folder': '../other',
    'out/to-file': '../other/file',
    'out/dangling': '../other/new',
    'out/chain': 'dangling',
    'out/inner': 'sub',
    'out/loop': 'loop',
    alias: 'out',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(top, name));
  return top;
}

test.each([
  ['a.png', 'out/a.png'],
  ['new/deep/a.png', 'out/new/deep/a.png'],
  ['sub/../a.png', 'out/a.png'],
  ['inner/a.png', 'out/sub/a.png'],
  ['..a.png', 'out/..a.png'],
  ['../alias/a.png', 'out/a.png'],
])('%s is inside', async (path, real) => {
  const top = folders();
  expect(await confine(path, [join(top, 'out')], 'write')).toBe(join(top, real));
});

test.each(['..', '../out-2/a', 'new/../../a', 'to-folder/a', 'to-folder/new/a', 'to-file', 'dangling', 'chain', '/a'])(
  '%s is outside',
  async (path) => {
    await expect(confine(path, [join(folders(), 'out')], 'write')).rejects.toMatchObject({ code: 'forbidden' });
  },
);

test('a second folder admits what the first does not', async () => {
  const top = folders();
  expect(await confine('to-file', [join(top, 'out'), join(top, 'other')], 'read')).toBe(join(top, 'other/file'));
});

test('a folder that has become a symlink admits nothing', async () => {
  await expect(confine('file', [join(folders(), 'out/to-folder')], 'read')).rejects.toMatchObject({
    code: 'forbidden',
  });
});

test('a loop and an empty name are errors', async () => {
  const out = join(folders(), 'out');
  await expect(confine('loop', [out], 'read')).rejects.toThrow('form a loop');
  await expect(confine('', [out], 'read')).rejects.toThrow('is not a file name');
});

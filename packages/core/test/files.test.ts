import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { decodeText, meaningfulLines, writeWhole } from '../src/internal.js';

test('a write makes its folders, follows a symlink, and leaves nothing else', async () => {
  const dir = tempDir();
  await writeWhole(`${dir}/a/b/file`, 'old');
  symlinkSync('file', `${dir}/a/b/link`);
  await writeWhole(`${dir}/a/b/link`, 'new');
  expect(readFileSync(`${dir}/a/b/file`, 'utf8')).toBe('new');
  expect(lstatSync(`${dir}/a/b/link`).isSymbolicLink()).toBe(true);
  expect(readdirSync(`${dir}/a/b`).sort()).toEqual(['file', 'link']);
});

test('an unwritable path is one clear line', async () => {
  const dir = tempDir();
  writeFileSync(`${dir}/file`, '');
  await expect(writeWhole(`${dir}/file/x.png`, '')).rejects.toThrow('part of its path is a file');
  await expect(writeWhole(dir, '')).rejects.toThrow(`cannot write ${dir}: it is a folder`);
  await expect(writeWhole('/proc/none/x.png', '')).rejects.toMatchObject({ code: 'file' });
});

test('text reads the same however an editor saved it', () => {
  const text = '# note\r\n\r\n  café = x \r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const bytes of [Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()]) {
    expect(meaningfulLines(decodeText(bytes, 'f'))).toEqual([{ number: 3, text: 'café = x' }]);
  }
  expect(() => decodeText(Buffer.from(text, 'latin1'), 'f')).toThrow('f, line 3: not UTF-8');
});

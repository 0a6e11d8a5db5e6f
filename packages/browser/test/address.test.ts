import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { addressOf } from '../src/pictures/address.js';

test.each(['#/settings', '?theme=dark#top'])('a file may be followed by %s, and is never taken for a host', (rest) => {
  const file = `${tempDir()}/index.html`;
  writeFileSync(file, '');
  expect(addressOf(file + rest, { files: true })).toBe(`file://${file}${rest}`);
  expect(() => addressOf(file + rest, { files: false })).toThrow('is not a URL');
  expect(() => addressOf(`missing.html${rest}`, { files: true })).toThrow('is not a URL or a file');
  expect(addressOf(`localhost:3000/${rest}`, { files: true })).toBe(`http://localhost:3000/${rest}`);
});

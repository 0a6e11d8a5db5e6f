import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readPng } from '@shotbox/pixels';
import { fullOnly } from '../support/full.js';
import { root, tempDir } from '../support/scratch.js';

test.each<[string, string[]]>([
  ['shell commands', [`${root}examples/calculator/multiply.sh`]],
  ...fullOnly<[string, string[]]>(['the library', [process.execPath, `${root}examples/calculator/multiply.mjs`]]),
])('the calculator example gives 408 through %s', async (_, [file, ...args]) => {
  const out = `${tempDir()}/calculator.png`;
  const { stdout } = await execa(file!, [...args, out], { env: { PATH: `${root}bin:${process.env.PATH}` } });
  expect(stdout).toBe('408');
  expect(new Set((await readPng(out)).data).size).toBeGreaterThan(100);
});

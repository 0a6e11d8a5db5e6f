import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { expect, test } from 'vitest';
import { rootTarball, tarballsOf } from '../support/install.js';
import { root } from '../support/scratch.js';

test('every tarball passes publint, and has a README and the licence', { timeout: 400_000 }, async () => {
  const tarballs = [await rootTarball(), ...(await tarballsOf('*'))];
  expect(tarballs).toHaveLength(readdirSync(`${root}packages`).length + 1);
  for (const path of tarballs) {
    const tarball = new Uint8Array(readFileSync(path)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
    const problems = messages.map((message) => formatMessage(message, pkg, { color: false }));
    const files = (await execa('tar', ['-tf', path])).stdout.split('\n');
    const missing = ['README.md', 'LICENSE'].filter((file) => !files.includes(`package/${file}`));
    expect.soft({ problems, missing }, path).toEqual({ problems: [], missing: [] });
  }
});

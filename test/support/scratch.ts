import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { isFull } from './full.js';

/** The checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The Python that Debian's PyGObject, PyQt and Tk belong to, which need not be the first on PATH. */
export const systemPython = '/usr/bin/python3';

/** A folder that is removed when the test ends. */
export function tempDir(prefix = 'sbtest-') {
  const dir = mkdtempSync(join(tmpdir(), prefix));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Once in `scripts/test`, `count` times in `scripts/test --full`. */
export function repetitions(count: number) {
  return isFull ? count : 1;
}

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import type { Trial } from './part.js';
import { dataLimitOf } from './usage.js';

const capBytes = 1024 ** 3;

function setLimit(soft: string | number): void {
  execFileSync('prlimit', ['--pid', String(process.pid), `--data=${soft}:`]);
}

/** Runs a trial with this process, and each that it starts, held to 1 GB of private memory. */
export function capped({ row, run }: Trial): Trial {
  return {
    row,
    async run() {
      const before = dataLimitOf(process.pid);
      setLimit(capBytes);
      try {
        const { stderr } = spawnSync(process.execPath, ['-e', `Buffer.allocUnsafe(${capBytes})`], { encoding: 'utf8' });
        assert.match(stderr, /allocation failed/, 'the memory cap is not in force');
        return await run();
      } finally {
        setLimit(before);
      }
    },
  };
}

import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { SlowFirst } from './test/support/slow-first.js';
import projects from './vitest.workspace.js';

export default defineConfig({
  // Vitest 4 does not look for a workspace file by itself.
  test: {
    projects,
    globalSetup: ['test/support/build-first.ts', 'test/support/set-certificates-aside.ts'],
    maxWorkers: Math.min(availableParallelism(), 8),
    sequence: { sequencer: SlowFirst },
  },
});

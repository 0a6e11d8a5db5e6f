import { cpSync } from 'node:fs';
import { execa, type Options } from 'execa';
import { expect } from 'vitest';
import { readPng } from '@shotbox/pixels';
import { root } from '../support/scratch.js';

/** Works out 12 × 34 in gnome-calculator with what a project has installed, by commands and by the library. */
export async function expectMainJobToWork(project: string, path: string, options: Options = {}) {
  cpSync(`${root}examples/calculator`, `${project}/calculator`, { recursive: true });
  const env = { ...options.env, PATH: `${project}/node_modules/.bin:${path}` };
  for (const [file, ...args] of [['calculator/multiply.sh'], ['node', 'calculator/multiply.mjs']]) {
    const picture = `${project}/by-${args.length > 0 ? 'library' : 'commands'}.png`;
    const { stdout } = await execa(file!, [...args, picture], { ...options, cwd: project, env, stdin: 'ignore' });
    expect(stdout).toBe('408');
    expect((await readPng(picture)).width).toBeGreaterThan(300);
  }
}

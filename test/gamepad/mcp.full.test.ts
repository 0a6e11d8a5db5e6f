import { expect, test } from 'vitest';
import { tempDir } from '../support/scratch.js';
import { runWithUinput } from '../support/uinput-machine.js';

const timeoutMs = 600_000;

test(
  'an MCP client works a pad, and in the sandbox a program finds that pad alone',
  { timeout: timeoutMs },
  async () => {
    const output = await runWithUinput(
      [process.execPath, `${import.meta.dirname}/fixtures/through-mcp.mjs`],
      tempDir(),
      timeoutMs,
    );
    const [found, ...events] = output
      .split('\n')
      .filter((line) => /^["{]/.test(line))
      .map((line) => JSON.parse(line));
    expect(found).toMatchObject({ kernelNames: ['shotbox virtual pad 1'], opensUinput: false });
    // SDL also reports an axis at its rest, before its first move.
    const changes = events.filter(
      (event, index) => !event.endsWith(' 0') || events.slice(0, index).includes(event.replace(/0$/, '1')),
    );
    expect(changes.map((event) => event.slice(2)).join()).toBe(
      'a 1,y 1,y 0,a 0,leftx 1,righttrigger 1,leftx 0,righttrigger 0,start 1,start 0',
    );
  },
);

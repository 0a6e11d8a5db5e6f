// What an agent is told of real programs: things in reading order, and pixels that no node accounts for.
import { shellWord } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { fullOnly } from '../support/full.js';
import { systemPython } from '../support/scratch.js';
import { connect, fixture } from './agent.js';

const more = `studio = ${systemPython} ${shellWord(fixture('studio.py'))} {args}\n`;

test.each([['gtk3', 'x11'], ...fullOnly(['gtk4', 'x11'], ['qt', 'x11'], ['gtk3', 'wayland'])])(
  '%s on %s',
  async (toolkit, backend) => {
    await using agent = await connect(backend === 'wayland' ? ['--wayland'] : [], { more });
    const say = async (tool: string, args: object) => (await agent.call(tool, args)).text;
    const first = await say('launch', { program: 'studio', args: [toolkit] });
    expect(first.match(/Field \d|value \d/g)).toEqual([0, 1, 2].flatMap((row) => [`Field ${row}`, `value ${row}`]));
    expect(first).toMatch(/row 1: "a" @e\d+, "b" @e\d+, "c" @e\d+\n.*row 2: "d" @e\d+, "e" @e\d+, "f" @e\d+\n/);
    expect(first.match(/focused/g)).toHaveLength(1);

    const counted = await say('click', { name: 'Count' });
    expect(counted).toContain('"Counted"');
    expect(counted).not.toContain('ixels');
    expect(await say('click', { name: 'Draw' })).toMatch(
      /"Drawn"[^]*\nPixels also changed within 30x30\+\d+\+\d+[^,]*$/,
    );
  },
);

// What agents' tools commonly do for a click: xdotool, a sleep of 700 ms, and ImageMagick's import.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { centreOf, parseRect, type Point } from '@shotbox/core/internal';
import type { Agent } from '../test/mcp/agent.js';

const run = promisify(execFile);

export const naivePeer = '`xdotool`, a 700 ms sleep and `import`';

/** The middle of a node, from a snapshot with bounds. */
export function pointOf(snapshot: string, name: string, nth = 0): Point {
  const place = [...snapshot.matchAll(new RegExp(`"${name}" @.*?(\\d+x\\d+\\+\\d+\\+\\d+)`, 'g'))][nth]?.[1];
  if (!place) throw new Error(`no place for ${name} in:\n${snapshot}`);
  return centreOf(parseRect(place));
}

/** Starts the agent's session, and gives the loop on its display. */
export async function naiveLoopOn(agent: Agent): Promise<(point: Point) => Promise<void>> {
  const printed = await agent.call('launch', { program: 'sh', args: ['echo "on $DISPLAY $XAUTHORITY"'] });
  const [, DISPLAY, XAUTHORITY] = /^on (\S+) (.+)/m.exec(printed.text)!;
  const env = { PATH: process.env.PATH, DISPLAY, XAUTHORITY };
  return async ({ x, y }) => {
    await run('xdotool', ['mousemove', `${x}`, `${y}`, 'click', '1'], { env });
    await sleep(700);
    await run('import', ['-window', 'root', join(agent.dir, 'screen.png')], { env });
  };
}

// A slider whose program will not set it is moved as a person does it: a page at a time, and then a step.
import type { A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { followFor } from '../tree/find-node.js';
import { keysFor } from './field-text.js';
import { pressKeys } from './keyboard.js';

const maxPresses = 1000;

/** The node must have the keyboard. Returns the value that it has in the end, which is the nearest that keys reach. */
export async function stepToValue(
  screen: Screen,
  node: A11yNode,
  wanted: number,
  deadline: Deadline,
): Promise<number | undefined> {
  const to = await keysFor(screen, node);
  let held = node.value?.current;
  /** Returns how far that moved it. */
  const press = async (key: string, times: number): Promise<number> => {
    const before = held!;
    await pressKeys(screen, Array<string>(Math.min(times, maxPresses)).fill(key), to, deadline);
    await settle(screen, 'betweenSteps', deadline);
    const hasMoved = (now: A11yNode | undefined): boolean => now?.value?.current !== before;
    held = (await followFor(screen, node, screen.timing.briefLagMs, deadline, hasMoved)).now?.value?.current;
    return (held ?? before) - before;
  };
  for (const keys of [
    ['Page_Up', 'Page_Down'],
    ['Up', 'Down'],
  ]) {
    if (held === undefined || held === wanted) break;
    if (wanted < held) keys.reverse();
    // One press tells how far a key goes, and which way: a slider may be upside down.
    let step = await press(keys[0]!, 1);
    if (step === 0) step = await press(keys.reverse()[0]!, 1);
    const more = step === 0 ? 0 : Math.round((wanted - held) / step);
    if (more !== 0) await press(keys[more > 0 ? 0 : 1]!, Math.abs(more));
  }
  return held;
}

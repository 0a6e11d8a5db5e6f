// Works a program at random, and looks at its tree after each step. In the checking mode, each look proves the kept tree.
import type { A11yNode, Session } from 'shotbox';

const keys = [
  'Tab',
  'Down',
  'Up',
  'Right',
  'Next',
  'Prior',
  'space',
  'Escape',
  'Escape',
  'End',
  'Home',
  'ctrl+a',
  'Delete',
];
const endsProgram = /quit|exit|close|minimi[sz]e|help|print|full ?screen|log ?out|inspect/i;

function randomFrom(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Returns a line for each step, and what `onError` did not throw. */
export async function monkey(
  session: Session,
  { seed, steps }: { seed: number; steps: number },
  onError = (error: unknown, done: string[]): void => {
    throw new Error(`after: ${done.slice(-5).join('; ')}`, { cause: error });
  },
): Promise<Set<string>> {
  const random = randomFrom(seed);
  const pick = <T>(items: readonly T[]): T => items[random(items.length)]!;
  const done: string[] = [];
  const trees = new Set<string>();
  let nodes: A11yNode[] = await session.a11y.tree({ timeoutMs: 60_000 });
  for (let step = 0; step < steps && nodes.length > 0; step++) {
    const shown = nodes.filter(
      ({ visibleBounds, name, windowId, index, end }) =>
        visibleBounds && windowId === nodes[0]!.windowId && end - index < 6 && !endsProgram.test(name),
    );
    const pool = shown.some(({ inPopup }) => inPopup) && random(4) > 0 ? shown.filter(({ inPopup }) => inPopup) : shown;
    // Each role is as likely as any other, however many cells there are.
    const role = pick([...new Set(pool.map((node) => node.role))]);
    const target = pick(pool.filter((node) => node.role === role)) as A11yNode | undefined;
    const box = target?.visibleBounds ?? { x: 0, y: 0, width: 0, height: 0 };
    const [x, y] = [box.x + (box.width >> 1), box.y + (box.height >> 1)];
    const [key, clicks, what] = [pick(keys), pick([-9, -2, 3, 12]), `${role} "${target?.name}"`];
    const click = [`click ${what}`, () => session.mouse.click(x, y)] as const;
    const [line, act] = pick([
      click,
      click,
      click,
      [`key ${key}`, () => session.keyboard.press(key)],
      [`key ${key}`, () => session.keyboard.press(key)],
      ['type', () => session.keyboard.type(`${random(1000)}`)],
      [`scroll ${clicks} on ${what}`, () => session.mouse.scroll(x, y, clicks)],
    ] as const);
    done.push(line);
    try {
      // A step may be refused, as keys are by a window that has just closed.
      await act().catch((error: { code?: string }) => {
        if (error.code === 'internal') throw error;
      });
      nodes = await session.a11y.tree({ timeoutMs: 60_000 });
      trees.add(JSON.stringify(nodes));
    } catch (error) {
      onError(error, done);
    }
  }
  return trees;
}

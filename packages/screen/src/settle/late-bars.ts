// Some toolkits bring their tool bars and status bar up to date by a timer. A click on a cell does not wait for that,
// since the cell shows its result: whatever next needs the bars does.
import { ancestorsOf, type A11yNode } from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import { pause, type Screen } from '../screen.js';
import { settle } from './settle.js';

interface Owed {
  pid: number;
  dueAtMs: number;
  /** The tree from just before the click, until a report has used it. */
  nodes: readonly A11yNode[] | undefined;
}

const owedOf = perScreen((): { bars?: Owed } => ({}));

export function oweBars(screen: Screen, { pid }: A11yNode, nodes: readonly A11yNode[]): void {
  const { timerMs = 0 } = screen.timing.profiles.afterDeferredInput;
  owedOf(screen).bars = { pid, nodes, dueAtMs: performance.now() + timerMs };
}

/** The next report is of another action. */
export function forgetLateNews(screen: Screen): void {
  const { bars } = owedOf(screen);
  if (bars) bars.nodes = undefined;
}

function isInBar(nodes: readonly A11yNode[], node: A11yNode): boolean {
  return [node, ...ancestorsOf(nodes, node)].some(({ role }) => role === 'tool bar' || role === 'status bar');
}

export function isInOwedBar(screen: Screen, nodes: readonly A11yNode[], node: A11yNode): boolean {
  return owedOf(screen).bars?.pid === node.pid && isInBar(nodes, node);
}

/** Returns at once unless a click has left bars to catch up. It takes none of the call's own time. */
export async function awaitOwedBars(screen: Screen, deadline: Deadline): Promise<void> {
  const owed = owedOf(screen);
  const { bars } = owed;
  if (!bars) return;
  const startedMs = performance.now();
  const { movingMs, withinMs } = screen.timing.profiles.afterWait;
  if (startedMs < bars.dueAtMs + movingMs) {
    const waitMs = Math.max(0, bars.dueAtMs - startedMs);
    deadline.extend(waitMs + withinMs);
    await pause(waitMs, deadline);
    await settle(screen, 'afterWait', deadline);
    deadline.extend(performance.now() - startedMs - waitMs - withinMs);
  }
  if (owed.bars === bars) owed.bars = undefined;
}

/**
 * For the report of a click that left bars to catch up: `now`, but for what the bars showed already before that click,
 * which is as it was last `told`. Undefined for any other report.
 */
export function withoutLateNews(screen: Screen, told: readonly A11yNode[], now: A11yNode[]): A11yNode[] | undefined {
  const { bars } = owedOf(screen);
  if (!bars?.nodes) return undefined;
  const wordsOf = ({ name, text, value, states }: A11yNode) => ({ name, text, value, states });
  const inBars = (nodes: readonly A11yNode[]): Map<string, A11yNode> =>
    new Map(nodes.filter((node) => node.pid === bars.pid && isInBar(nodes, node)).map((node) => [node.id, node]));
  const [old, early] = [inBars(told), inBars(bars.nodes)];
  bars.nodes = undefined;
  return now.map((node) => {
    const [was, then] = [old.get(node.id), early.get(node.id)];
    const isLate = was && then && JSON.stringify(wordsOf(then)) === JSON.stringify(wordsOf(node));
    return isLate ? { ...node, ...wordsOf(was) } : node;
  });
}

// A program's first window may be a splash screen, and its tree may come well after its window.
import { drawsPages, publishesTree, type A11yNode } from '@shotbox/a11y/internal';
import { anyOf, polling, until, type Deadline, type DisplayWindow, type PollResult } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { fixedTiming } from '../timing.js';
import { treeOf } from '../tree/optional.js';
import { isOperable } from '../tree/query.js';

/** `none yet` and `splash` say what there was when the time ran out. */
export type Start = 'opened' | 'ended' | 'splash' | 'none yet';

export interface Starting {
  /** The windows that were there before it. */
  earlier: ReadonlySet<number>;
  isRunning(): boolean;
  withinMs: number;
}

const isDocument = ({ role }: A11yNode): boolean => role.startsWith('document');

/** One with nothing to use is like a splash screen, which Wayland has no way to declare. */
function seemsReady(window: DisplayWindow, all: readonly A11yNode[]): boolean {
  const nodes = all.filter(({ windowId }) => windowId === window.id);
  if (nodes.length === 0) return window.pid === undefined || !publishesTree(window.pid);
  // A browser begins with a blank page.
  const documents = nodes.filter(
    (node) => isDocument(node) && (!drawsPages(node) || node.end > node.index + 1 || node.states.includes('busy')),
  );
  const isLoading = documents.some(({ states, visibility }) => states.includes('busy') && visibility === 'in-view');
  if (isLoading || (drawsPages(nodes[0]!) && documents.length === 0 && nodes[0]!.role === 'frame')) return false;
  const hasUse = nodes.some((node) => isOperable(node) || /^(?:drawing area|canvas|terminal)$/.test(node.role));
  return hasUse || documents.length > 0;
}

/** Waits until a program that has just been spawned has a window that can be worked, or has ended. */
export async function waitStarted(screen: Screen, starting: Starting, deadline: Deadline): Promise<Start> {
  const { windows, terminal } = screen.display;
  if (terminal) return 'opened';
  const { lateTreeMs, splashRestMs } = screen.timing;
  const openedAtMs = new Map<number, number>();
  let workedAtMs = performance.now();
  let sofar: Start = 'none yet';
  const poll = async (part: Deadline): Promise<PollResult<Start>> => {
    const fresh = (await windows.list()).filter(({ id }) => !starting.earlier.has(id));
    const real = fresh.filter(({ splash }) => !splash);
    sofar = real.length > 0 ? 'opened' : fresh.length > 0 ? 'splash' : 'none yet';
    if (real.length === 0) return starting.isRunning() ? { notYet: 'no window opened' } : { found: 'ended' };
    if (!screen.a11y) return { found: 'opened' };
    const [front] = real as [DisplayWindow];
    if (!openedAtMs.has(front.id)) openedAtMs.set(front.id, (workedAtMs = performance.now()));
    if (seemsReady(front, (await treeOf(screen, part)).nodes)) return { found: 'opened' };
    if (await screen.isWorking()) workedAtMs = performance.now();
    const hasRested = performance.now() - workedAtMs > splashRestMs;
    const isOverdue = performance.now() - openedAtMs.get(front.id)! > lateTreeMs;
    return hasRested || isOverdue ? { found: 'opened' } : { notYet: 'the window was not ready' };
  };
  // A launcher's child sends no signal when it ends.
  const changes = anyOf(windows.changes, polling(fixedTiming.restPollMs));
  return (await deadline.attempt(starting.withinMs, (part) => until(part, changes, () => poll(part)))) ?? sofar;
}

import { ringOf, shortcomingsOf, TabJudge, type FocusView, type TabVerdict } from '@shotbox/a11y/internal';
import { anyOf, ShotboxError, until, type DisplayWindow, type Progress } from '@shotbox/core/internal';
import { parseChord } from '@shotbox/input/internal';
import { focusWindow } from '../arrange-windows.js';
import { showWindow, type WindowQuery } from '../find-window.js';
import { focusedIn } from '../nodes/focus.js';
import { accessibilityOf, readTree } from '../nodes/read.js';
import type { Screen } from '../screen.js';
import { frameOf, inputHandled, settle } from '../stillness.js';
import { holdStill, nothingToCheck, requireComplete } from './inspect.js';

export interface TabWalkOptions {
  /** The window with the keyboard if not given. */
  window?: WindowQuery;
  /** `Tab` unless given. */
  key?: string;
  /** How many presses it may take to come round: 50 unless given. */
  max?: number;
  /** Also judges whether the focus shows. */
  visible?: boolean;
}

/**
 * A browser's page, and anything's paint, may follow well after the program has taken the key. Only a fault waits this
 * long: a focus that does move, or show, is seen at once.
 */
const faultAfterMs = 2500;

async function look(screen: Screen, window: number, progress: Progress): Promise<FocusView> {
  const tree = await readTree(screen, { window }, progress);
  requireComplete(shortcomingsOf({ ...tree, warnings: [] }), []);
  return { nodes: tree.nodes, focused: focusedIn(tree.nodes) };
}

async function lookWithPicture(screen: Screen, window: number, progress: Progress): Promise<FocusView> {
  await settle(screen, { window, quietMs: 60, withinMs: 1000 }, progress);
  return { ...(await look(screen, window, progress)), picture: await frameOf(screen, window, progress) };
}

async function afterPress(screen: Screen, window: number, before: FocusView, progress: Progress): Promise<FocusView> {
  const changes = anyOf(accessibilityOf(screen).changes, screen.display.damage);
  const soon = async (see: () => Promise<FocusView>, isDone: (view: FocusView) => boolean): Promise<FocusView> => {
    const first = await see();
    if (isDone(first)) return first;
    // The looks belong to the whole call, so that the end of this wait cannot pass for a program that does not answer.
    const again = async () => {
      const view = await see();
      return isDone(view) ? { found: view } : { notYet: 'the focus did not move' };
    };
    return (await progress.attempt(faultAfterMs, (part) => until(part, changes, again))) ?? see();
  };
  const moved = ({ focused }: FocusView): boolean => focused !== undefined && focused.id !== before.focused?.id;
  const view = await soon(() => look(screen, window, progress), moved);
  if (!before.picture) return view;
  const painted = (now: FocusView): boolean => {
    const ring = moved(now) ? ringOf(now, before) : undefined;
    return ring ? ring.changed > 0 : !moved(now) || now.focused?.visibility === 'in-view';
  };
  return soon(() => lookWithPicture(screen, window, progress), painted);
}

/** The dialog that takes this window's keys, if one does. */
export async function dialogTakingKeys(
  screen: Screen,
  window: DisplayWindow,
  progress: Progress,
): Promise<DisplayWindow | undefined> {
  for (const dialog of (await screen.display.windows.list()).filter(({ parentId }) => parentId === window.id)) {
    if ((await readTree(screen, { window: dialog.id }, progress)).nodes[0]?.states.includes('modal')) return dialog;
  }
  return undefined;
}

async function takeKeyboard(
  screen: Screen,
  query: WindowQuery | undefined,
  progress: Progress,
): Promise<DisplayWindow> {
  const shown = await screen.display.windows.list();
  const wanted = query ?? (shown.find(({ focused }) => focused) ?? shown[0])?.id;
  if (wanted === undefined) throw nothingToCheck();
  await readTree(screen, { window: wanted }, progress);
  const window = await focusWindow(screen, wanted, progress);
  const dialog = await dialogTakingKeys(screen, window, progress);
  if (!dialog) return window;
  throw new ShotboxError('not-actionable', `${showWindow(window)} takes no keys while ${showWindow(dialog)} is open`);
}

/** Presses a key until the focus comes round, and judges where it went. The deadline is for each press. */
export async function walkTabs(screen: Screen, options: TabWalkOptions, progress: Progress): Promise<TabVerdict> {
  const { key = 'Tab', max = 50, visible } = options;
  parseChord(key);
  const startedMs = performance.now();
  const { id } = await takeKeyboard(screen, options.window, progress);
  await holdStill(screen, id, progress);
  let view = await (visible ? lookWithPicture : look)(screen, id, progress);
  const judge = new TabJudge(view, { key, most: max });
  let creditedAtMs = startedMs;
  do {
    progress.extend(performance.now() - creditedAtMs);
    creditedAtMs = performance.now();
    await screen.keyboard.press([key], {}, progress);
    await inputHandled(screen, progress, Infinity);
    view = await afterPress(screen, id, view, progress);
  } while (judge.pressed(view));
  return judge.verdict;
}

import { ringOf, shortcomingsOf, TabJudge, withOwnName, type FocusView, type TabVerdict } from '@shotbox/a11y/internal';
import { anyOf, ShotboxError, until, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import { parseChord } from '@shotbox/input/internal';
import { inputHandled, type Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { frameOf } from '../settle/stillness.js';
import { focusedIn } from '../tree/focus.js';
import { accessibilityOf, readTree } from '../tree/read.js';
import { beginAction } from '../turn.js';
import { showWindow, type WindowQuery } from '../windows/find-window.js';
import { focusWindow } from '../windows/focus-window.js';
import { nothingToCheck, requireComplete } from './inspect.js';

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

async function look(screen: Screen, window: number, deadline: Deadline): Promise<FocusView> {
  const tree = await readTree(screen, { window }, deadline);
  requireComplete(shortcomingsOf({ ...tree, warnings: [] }), []);
  const nodes = tree.nodes.map(withOwnName);
  return { nodes, focused: focusedIn(nodes) };
}

async function lookWithPicture(screen: Screen, window: number, deadline: Deadline): Promise<FocusView> {
  await settle(screen, 'focusRing', deadline, { window });
  return { ...(await look(screen, window, deadline)), picture: await frameOf(screen, window, deadline) };
}

async function afterPress(screen: Screen, window: number, before: FocusView, deadline: Deadline): Promise<FocusView> {
  const changes = anyOf(accessibilityOf(screen).changes, screen.display.damage);
  const soon = async (see: () => Promise<FocusView>, isDone: (view: FocusView) => boolean): Promise<FocusView> => {
    const first = await see();
    if (isDone(first)) return first;
    // The looks belong to the whole call, so that the end of this wait cannot pass for a program that does not answer.
    const again = async () => {
      const view = await see();
      return isDone(view) ? { found: view } : { notYet: 'the focus did not move' };
    };
    return (await deadline.attempt(screen.timing.focusMs, (part) => until(part, changes, again))) ?? see();
  };
  const moved = ({ focused }: FocusView): boolean => focused !== undefined && focused.id !== before.focused?.id;
  const view = await soon(() => look(screen, window, deadline), moved);
  if (!before.picture) return view;
  const painted = (now: FocusView): boolean => {
    const ring = moved(now) ? ringOf(now, before) : undefined;
    return ring ? ring.changed > 0 : !moved(now) || now.focused?.visibility === 'in-view';
  };
  return soon(() => lookWithPicture(screen, window, deadline), painted);
}

/** The dialog that takes this window's keys, if one does. */
export async function dialogTakingKeys(
  screen: Screen,
  window: DisplayWindow,
  deadline: Deadline,
): Promise<DisplayWindow | undefined> {
  for (const dialog of (await screen.display.windows.list()).filter(({ parentId }) => parentId === window.id)) {
    if ((await readTree(screen, { window: dialog.id }, deadline)).nodes[0]?.states.includes('modal')) return dialog;
  }
  return undefined;
}

async function takeKeyboard(
  screen: Screen,
  query: WindowQuery | undefined,
  deadline: Deadline,
): Promise<DisplayWindow> {
  const shown = await screen.display.windows.list();
  const wanted = query ?? (shown.find(({ focused }) => focused) ?? shown[0])?.id;
  if (wanted === undefined) throw nothingToCheck();
  await readTree(screen, { window: wanted }, deadline);
  const window = await focusWindow(screen, wanted, deadline);
  const dialog = await dialogTakingKeys(screen, window, deadline);
  if (!dialog) return window;
  throw new ShotboxError('not-actionable', `${showWindow(window)} takes no keys while ${showWindow(dialog)} is open`);
}

/** Presses a key until the focus comes round, and judges where it went. The deadline is for each press. */
export async function walkTabs(screen: Screen, options: TabWalkOptions, deadline: Deadline): Promise<TabVerdict> {
  const { key = 'Tab', max = 50, visible } = options;
  parseChord(key);
  const startedMs = performance.now();
  using _action = beginAction(screen, deadline);
  const { id } = await takeKeyboard(screen, options.window, deadline);
  await settle(screen, 'beforeAudit', deadline, { window: id });
  let view = await (visible ? lookWithPicture : look)(screen, id, deadline);
  const judge = new TabJudge(view, { key, most: max });
  let creditedAtMs = startedMs;
  do {
    deadline.extend(performance.now() - creditedAtMs);
    creditedAtMs = performance.now();
    await screen.keyboard.press([key], {}, deadline);
    await inputHandled(screen, deadline, Infinity);
    view = await afterPress(screen, id, view, deadline);
  } while (judge.pressed(view));
  return judge.verdict;
}

// Firefox and Thunderbird keep their menu bar out of sight until Alt is pressed.
import { Pattern, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { treeOf } from '../tree/optional.js';
import type { NodeQuery } from '../tree/query.js';
import { matchWindows } from '../windows/find-window.js';
import { focusWindow } from '../windows/focus-window.js';
import { pressKeys } from './keyboard.js';

/** Brings out the collapsed menu bar that has a menu of this name, if there is one. Its text lists them. */
export async function unfoldMenuBar(
  screen: Screen,
  { name = '', exact, window }: NodeQuery,
  deadline: Deadline,
): Promise<void> {
  const shown = await screen.display.windows.list();
  const [front] = window === undefined ? shown : matchWindows(shown, window);
  if (!front) return;
  const { nodes } = await treeOf(screen, deadline, front.id);
  const bar = nodes.find(({ role, states }) => role === 'menu bar' && states.includes('collapsed'));
  if (!bar?.text?.split(', ').some((menu) => new Pattern(name, { exact }).matches(menu))) return;
  await focusWindow(screen, front.id, deadline);
  await pressKeys(screen, ['Alt_L'], {}, deadline);
  await settle(screen, 'betweenSteps', deadline);
}

import {
  auditReport,
  contrast,
  lint,
  withoutIgnored,
  type A11yNode,
  type AuditedWindow,
  type AuditReport,
  type Check,
  type ContrastOptions,
  type TabVerdict,
} from '@shotbox/a11y/internal';
import type { Deadline, DisplayWindow, Frame } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { focusedIn } from '../tree/focus.js';
import { showWindow } from '../windows/find-window.js';
import { focusWindow } from '../windows/focus-window.js';
import { inspect, windowPicture } from './inspect.js';
import { dialogTakingKeys, walkTabs, type TabWalkOptions } from './tab-walk.js';

export const allChecks = ['lint', 'contrast', 'tabwalk'] as const satisfies Check[];

export interface AuditOptions extends ContrastOptions, Omit<TabWalkOptions, 'visible'> {
  /** All three unless given. */
  checks?: readonly Check[];
}

/** A walk comes to where it began last, or never if it is cut short. A reader expects that stop first. */
function fromTheStart({ stops }: TabVerdict, start: A11yNode | undefined): A11yNode[] {
  const isStop = start && stops.length > 0 && start.states.includes('focusable') && !start.role.startsWith('document');
  return isStop ? [start, ...stops.filter(({ id }) => id !== start.id)] : stops;
}

async function auditWindow(
  screen: Screen,
  window: DisplayWindow,
  options: AuditOptions & { checks: Check[] },
  deadline: Deadline,
): Promise<AuditedWindow> {
  const { checks, ignore } = options;
  await focusWindow(screen, window.id, deadline);
  const { tree } = await inspect(screen, window.id, deadline);
  const picture = await windowPicture(screen, window.id, deadline);
  const unnamed = checks.includes('lint') ? lint(tree) : [];
  const colours = checks.includes('contrast') ? contrast(tree, [picture], options) : { problems: [], unmeasured: [] };

  let walk: TabVerdict = { stops: [], problems: [], unmeasured: [] };
  if (checks.includes('tabwalk')) {
    const dialog = await dialogTakingKeys(screen, window, deadline);
    const problem = dialog && `Tab order not measured: ${showWindow(dialog)} takes its keys`;
    if (problem) walk.unmeasured.push({ ...tree.nodes[0]!, rule: 'focus-trap', problem });
    else walk = await walkTabs(screen, { ...options, window: window.id, visible: true }, deadline);
  }
  return {
    title: window.title,
    picture,
    nodes: tree.nodes,
    stops: fromTheStart(walk, focusedIn(tree.nodes)),
    problems: withoutIgnored([...unnamed, ...colours.problems, ...walk.problems], ignore),
    unmeasured: withoutIgnored([...colours.unmeasured, ...walk.unmeasured], ignore),
  };
}

/** Runs the checks on one window or on each. `pictures` has one for each of the report's windows. */
export async function audit(
  screen: Screen,
  options: AuditOptions,
  deadline: Deadline,
): Promise<{ report: AuditReport; pictures: (Frame | undefined)[] }> {
  const checks = allChecks.filter((check) => options.checks?.includes(check) ?? true);
  const { tree, windows, incomplete } = await inspect(screen, options.window, deadline);
  const placeless = tree.nodes.filter(({ parent, windowId }) => parent === undefined && windowId === undefined);
  incomplete.push(...placeless.map(({ path }) => `${path} is in the tree, but was not found on the display`));
  const audited: AuditedWindow[] = [];
  // Each is raised in its turn, so going from the back leaves them stacked as they were.
  for (const window of windows.toReversed()) {
    const leftMs = deadline.remainingMs;
    audited.unshift(await auditWindow(screen, window, { ...options, checks }, deadline));
    if (Number.isFinite(leftMs)) deadline.extend(Math.max(0, leftMs - deadline.remainingMs));
  }
  return { report: auditReport(audited, checks, incomplete), pictures: audited.map(({ picture }) => picture) };
}

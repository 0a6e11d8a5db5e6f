import {
  contrast,
  findingLine,
  lint,
  type ContrastOptions,
  type ContrastVerdict,
  type Finding,
  type LintOptions,
} from '@shotbox/a11y/internal';
import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import type { WindowQuery } from '../windows/find-window.js';
import { focusWindow } from '../windows/focus-window.js';
import { inspect, requireComplete, windowPicture } from './inspect.js';

export interface InWindow {
  /** Every window if not given. */
  window?: WindowQuery;
}

export async function checkNames(
  screen: Screen,
  options: LintOptions & InWindow,
  deadline: Deadline,
): Promise<Finding[]> {
  const { tree, incomplete } = await inspect(screen, options.window, deadline);
  const problems = lint(tree, options);
  requireComplete(incomplete, problems.map(findingLine));
  return problems;
}

/** A window that is named is raised first, since toolkits dim one that is in the background. */
export async function checkContrast(
  screen: Screen,
  options: ContrastOptions & InWindow,
  deadline: Deadline,
): Promise<ContrastVerdict> {
  if (options.window !== undefined) await focusWindow(screen, options.window, deadline);
  const { tree, windows, incomplete } = await inspect(screen, options.window, deadline);
  const pictures = await Promise.all(windows.map(({ id }) => windowPicture(screen, id, deadline)));
  const verdict = contrast(tree, pictures, options);
  requireComplete(incomplete, [...verdict.problems, ...verdict.unmeasured].map(findingLine));
  return verdict;
}

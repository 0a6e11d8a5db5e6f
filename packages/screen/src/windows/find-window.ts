import { Pattern, quote, type Deadline, type DisplayWindow, type PollResult } from '@shotbox/core/internal';
import { perScreen } from '../per-screen.js';
import { untilOrAtRest } from '../at-rest.js';
import type { Screen } from '../screen.js';

/** A title pattern, `app=` and a pattern for the app id, or a window's id, as a number or as `id=N`. */
export type WindowQuery = string | number;

const maxListed = 10;
const maxTitlesKept = 1000;

/** The titles of the windows that have been looked for and found, the oldest first. */
export const foundTitlesOf = perScreen(() => new Set<string>());

export function showWindow({ title, apps }: DisplayWindow): string {
  return apps[0] ? `${quote(title)} (app ${apps[0]})` : quote(title);
}

/** The windows that a query names, in the order given. */
export function matchWindows(windows: readonly DisplayWindow[], query: WindowQuery, exact = false): DisplayWindow[] {
  if (typeof query === 'number') return windows.filter(({ id }) => id === query);
  if (/^id=\d+$/.test(query)) return matchWindows(windows, Number(query.slice(3)));
  if (query.startsWith('app=')) return new Pattern(query.slice(4), { exact }).select(windows, ({ apps }) => apps);
  const pattern = new Pattern(query, { exact });
  const byTitle = pattern.select(windows, ({ title }) => title);
  if (byTitle.length > 0) return byTitle;
  // `notes.md - Text Editor` is also known by its program's name.
  return pattern.select(windows, ({ title }) => /^.* [-–—] (.+)$/s.exec(title)?.[1] ?? []);
}

function explainMiss(windows: readonly DisplayWindow[], query: WindowQuery | undefined, exact: boolean): string {
  if (query === undefined) return 'no window appeared';
  const headline = `no window matched ${typeof query === 'number' ? `the id ${query}` : quote(query)}`;
  if (windows.length === 0) return `${headline}\nthere are no windows`;
  const more = windows.length > maxListed ? ` and ${windows.length - maxListed} more` : '';
  const lines = [headline, `windows: ${windows.slice(0, maxListed).map(showWindow).join(', ')}${more}`];
  if (typeof query === 'string' && !exact && new Pattern(query).search(windows, ({ title }) => title).length > 0) {
    lines.push(`titles match in full: try ${quote(`.*${query}.*`)}`);
  }
  if (windows.some(({ id }) => String(id) === query)) lines.push(`that is a window's id: write id=${query}`);
  return lines.join('\n');
}

/** One look for the frontmost window that a query names; with no query, for the front window. */
export async function lookForWindow(
  screen: Screen,
  query: WindowQuery | undefined,
  exact = false,
): Promise<PollResult<DisplayWindow>> {
  const windows = await screen.display.windows.list();
  const [found] = query === undefined ? windows : matchWindows(windows, query, exact);
  if (!found) return { notYet: explainMiss(windows, query, exact) };
  const titles = foundTitlesOf(screen).add(found.title);
  if (titles.size > maxTitlesKept) titles.delete(titles.values().next().value!);
  return { found };
}

/** Waits for the frontmost window that a query names; with no query, for any. */
export function findWindow(
  screen: Screen,
  query: WindowQuery | undefined,
  deadline: Deadline,
  exact = false,
): Promise<DisplayWindow> {
  return untilOrAtRest(screen, deadline, screen.display.windows.changes, () => lookForWindow(screen, query, exact));
}

/** A query that finds the same window in another session, where its id is another. */
export function portableWindow(query: WindowQuery, found: Pick<DisplayWindow, 'title'>): string {
  return typeof query === 'number' || /^id=\d+$/.test(query) ? found.title : query;
}

import { polling, printable, quote, ShotboxError, until, type PollResult, type Deadline } from '@shotbox/core/internal';
import { debuggingEndpoints } from './debugging-ports.js';

export interface TabQuery {
  /** The browser's debugging port. Without it, those of the session's programs are found. */
  port?: number;
  /** A tab's id, or part of its URL or title. Without it, the one with a held viewport, or else the last used. */
  tab?: string;
}

export interface OpenTab {
  endpoint: string;
  id: string;
  url: string;
  title: string;
}

/** A port that is not DevTools may never answer, and must not keep the others from being listed. */
const listingMs = 5000;

/** Most recently used first, which is Chromium's own order. */
async function listTabs(endpoint: string): Promise<OpenTab[]> {
  try {
    const response = await fetch(`http://${endpoint}/json/list`, {
      redirect: 'error',
      signal: AbortSignal.timeout(listingMs),
    });
    const targets = (await response.json()) as (OpenTab & { type: string })[];
    return targets
      .filter(({ type, url }) => type === 'page' && !url.startsWith('devtools:'))
      .map(({ id, url, title }) => ({ endpoint, id, url, title: unescapeTitle(title) }));
  } catch {
    return [];
  }
}

/** The list has titles as HTML. */
function unescapeTitle(title: string): string {
  const characters: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" };
  return title.replaceAll(/&(lt|gt|amp|quot|#39);/g, (_, name: string) => characters[name]!);
}

function listing(tabs: readonly OpenTab[]): string[] {
  return tabs.slice(0, 20).map(({ id, title, url }) => `tab ${id} ${quote(title)} ${printable(url.slice(0, 200))}`);
}

function pick(tabs: OpenTab[], wanted: string): PollResult<OpenTab> {
  const equal = tabs.filter(({ id, url, title }) => [id, url, title].includes(wanted));
  const holding = tabs.filter(({ url, title }) => `${url}\n${title}`.toLowerCase().includes(wanted.toLowerCase()));
  const [found, ...others] = equal.length > 0 ? equal : holding;
  if (!found) return { notYet: [`no tab matched ${quote(wanted)}`, ...listing(tabs)].join('\n') };
  if (others.length === 0) return { found };
  const details = [...listing([found, ...others]), 'name one by its id'];
  throw new ShotboxError('ambiguous', `${others.length + 1} tabs match ${quote(wanted)}`, { details });
}

export async function lookForTab(
  programPids: () => readonly number[],
  { port, tab, heldId }: TabQuery & { heldId?: string },
): Promise<PollResult<OpenTab>> {
  const endpoints = debuggingEndpoints(programPids, port);
  const tabs = (await Promise.all(endpoints.map(listTabs))).flat();
  if (tabs[0]) return tab === undefined ? { found: tabs.find(({ id }) => id === heldId) ?? tabs[0] } : pick(tabs, tab);
  if (endpoints.length > 0) return { notYet: `no tab was open at ${endpoints.join(' or ')}` };
  const advice = 'start the browser with --remote-debugging-port=0; under --no-network its port cannot be reached';
  return { notYet: `no program of this session opened ${port ? `port ${port}` : 'a debugging port'}\n${advice}` };
}

/** Waits for a browser that is still starting, and for the tab. */
export function findTab(
  programPids: () => readonly number[],
  query: TabQuery & { heldId?: string },
  deadline: Deadline,
): Promise<OpenTab> {
  return until(deadline, polling(100), () => lookForTab(programPids, query));
}
